import type { ProfileRefusal } from '../../engine/profile/refusals.ts';
import type { Explanations } from '../explanation.ts';

export const profileRefusals: Explanations<ProfileRefusal> = {
  'nobody-to-reward': (_, { t }) => ({ words: t('profile.refused.nobodyToReward'), next: 'search' }),
};
