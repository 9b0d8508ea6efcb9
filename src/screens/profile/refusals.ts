import type { ProfileRefusal } from '../../engine/profile/refusals.ts';
import type { Explanations } from '../explanation.ts';
import { fromNow } from '../text.ts';

export const profileRefusals: Explanations<ProfileRefusal> = {
  'nobody-to-reward': (_, { t }) => ({ words: t('profile.refused.nobodyToReward'), next: 'search' }),
  'card-posted': (_, { t }) => ({ words: t('card.refused.posted'), next: 'profile' }),
  'cards-used-up': ({ most, until }, { t }) => t('card.refused.usedUp', { most, when: fromNow(until) }),
};
