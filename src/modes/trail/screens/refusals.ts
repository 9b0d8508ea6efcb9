import type { Explanations } from '../../../screens/explanation.ts';
import { plain } from '../../../screens/text.ts';
import { LARGEST_PARTY } from '../rules/party.ts';
import type { TrailRefusal } from '../rules/refusals.ts';

export const trailRefusals: Explanations<TrailRefusal> = {
  'no-expedition': (_, { t }) => ({ words: t('trail.refused.noExpedition'), next: 'trail' }),
  'tombstone-removed': (_, { t }) => t('mod.refused.tombstoneGone'),
  'not-now': (_, { t }) => ({ words: t('trail.refused.notNow'), next: 'trail' }),
  'has-a-leader': (_, { t }) => t('trail.refused.hasLeader'),
  'needs-a-leader': (_, { t }) => t('trail.refused.needsLeader'),
  'no-such-member': (_, { t }) => t('trail.refused.noSuchMember'),
  'party-full': (_, { t }) => ({ words: t('trail.refused.partyFull', { most: LARGEST_PARTY }), next: 'trail' }),
  'already-riding': (_, { t }) => t('trail.refused.alreadyRiding'),
  'not-riding': (_, { t }) => t('trail.refused.notRiding'),
  'riders-only': (_, { t }) => ({ words: t('trail.refused.ridersOnly'), next: 'trail' }),
  'already-voted': (_, { t }) => t('trail.refused.alreadyVoted'),
  'leads-this-party': (_, { t }) => t('trail.refused.leadsThisParty'),
  'already-left': (_, { t }) => ({ words: t('trail.refused.alreadyLeft'), next: 'trail' }),
  'leader-cannot-play': (_, { t }) => ({ words: t('trail.refused.leaderCannotPlay'), next: 'trail' }),
  'party-gone': (_, { t }) => ({ words: t('trail.refused.partyGone'), next: 'trail' }),
  'names-are-fixed': (_, { t }) => t('trail.refused.namesAreFixed'),
  'no-room-in-box': (_, { t }) => ({ words: t('trail.refused.noRoomInBox'), next: 'caught' }),
  'bad-quantity': (_, { t }) => t('trail.refused.badQuantity'),
  'too-dear': ({ cost, money }, { t }) => t('trail.refused.tooDear', { cost, money }),
  'cannot-afford': ({ good, most }, { t }) => t('trail.refused.cannotAfford', { good, most }),
  'out-of-stock': ({ good, most }, { t }) => t('trail.refused.outOfStock', { good, most }),
  overloaded: ({ good, most }, { t }) => t('trail.refused.overloaded', { good, most }),
  'not-carried': ({ good, most }, { t }) => t('trail.refused.notCarried', { good, most }),
  'depot-cannot-pay': ({ good, most }, { t }) => t('trail.refused.depotCannotPay', { good, most }),
  'worth-nothing': ({ least }, { t }) => t('trail.refused.worthNothing', { least }),
  'name-too-long': ({ most }, { t }) => t('trail.refused.nameTooLong', { most }),
  'too-many-names': ({ most }, { t }) => t('trail.refused.tooManyNames', { most }),
  'epitaph-too-long': ({ most, typed }, { t }) => t('trail.refused.epitaphTooLong', { most, typed: plain(typed) }),
  'tombstone-gone': (_, { t }) => t('trail.refused.tombstoneGone'),
};
