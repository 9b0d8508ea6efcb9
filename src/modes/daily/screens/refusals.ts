import type { Explanations } from '../../../screens/explanation.ts';
import { fromNow } from '../../../screens/text.ts';
import type { DailyRefusal } from '../rules/refusals.ts';

export const dailyRefusals: Explanations<DailyRefusal> = {
  'puzzle-used': ({ until }, { t }) => ({ words: t('daily.refused.used', { when: fromNow(until) }), next: 'battle' }),
  'no-puzzle': (_, { t }) => t('daily.refused.noPuzzle'),
  'puzzle-unfinished': (_, { t }) => ({ words: t('daily.refused.unfinished'), next: 'daily' }),
};
