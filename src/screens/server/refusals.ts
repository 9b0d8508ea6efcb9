import type { ServerRefusal } from '../../engine/server/refusals.ts';
import type { Explanations } from '../explanation.ts';

export const serverRefusals: Explanations<ServerRefusal> = {
  'servers-only': (_, { t }) => ({ words: t('settings.refused.serversOnly') }),
  'managers-only': (_, { t }) => ({ words: t('settings.refused.managersOnly') }),
  'already-guessed': (_, { t }) => ({ words: t('spawn.refused.alreadyGuessed'), next: 'search' }),
  'spawn-taken': (_, { t }) => ({ words: t('spawn.refused.gone'), next: 'search' }),
};
