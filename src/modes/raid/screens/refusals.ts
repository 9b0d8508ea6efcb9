import type { Explanations } from '../../../screens/explanation.ts';
import { fromNow } from '../../../screens/text.ts';
import { MOST_OPEN_RAIDS } from '../rules/log.ts';
import { MOST_MEMBERS, STARTS_PER_DAY } from '../rules/raid.ts';
import type { RaidRefusal } from '../rules/refusals.ts';

export const raidRefusals: Explanations<RaidRefusal> = {
  'raid-needs-company': (_, { t }) => t('raid.refused.needsCompany'),
  'no-raids-left': ({ until }, { t }) => t('raid.refused.noneLeft', { allowed: STARTS_PER_DAY, when: fromNow(until) }),
  'raid-over': (_, { t }) => ({ words: t('raid.refused.over'), next: 'raid' }),
  'raid-full': (_, { t }) => t('raid.refused.full', { most: MOST_MEMBERS }),
  'too-many-raids': (_, { t }) => ({ words: t('raid.refused.tooMany', { most: MOST_OPEN_RAIDS }), next: 'raid' }),
  'out-of-turns'({ spareAt }, { t }) {
    if (spareAt === null) return t('raid.refused.outOfTurns');
    return t('raid.refused.spareTurns', { when: fromNow(spareAt) });
  },
  'party-out-of-turns': (_, { t }) => t('raid.refused.partyOutOfTurns'),
  'no-raid-reward': (_, { t }) => ({ words: t('raid.refused.noReward'), next: 'raid' }),
};
