import type { HostRefusal } from '../../engine/host/refusals.ts';
import { controlsOf } from '../control-id.ts';
import { button } from '../controls.ts';
import type { Explanations } from '../explanation.ts';
import { bold, fromNow, lines } from '../text.ts';
import { reasonLine } from './bans.ts';

export const hostRefusals: Explanations<HostRefusal> = {
  banned: ({ ban }, { t }) => ({
    words: lines(
      ban.until === null ? t('host.refused.banned') : t('host.refused.bannedUntil', { when: fromNow(ban.until) }),
      ban.reason ? reasonLine(ban) : t('damage.bans.noReason'),
      t('host.refused.bannedMay'),
    ),
  }),
  'partner-banned': ({ name }, { t }) => t('host.refused.partnerBanned', { name: bold(name) }),
  'bans-unreadable': ({ recovered }, { id, t }) => ({
    words: t('damage.bans.found', { count: recovered }),
    buttons: [button(controlsOf('host', id)('mend'), t('damage.mend'), { style: 'primary' })],
  }),
  'not-a-person': (_, { t }) => t('host.refused.notAPerson'),
  'ban-of-host': (_, { t }) => t('host.refused.banOfHost'),
  'no-reason': (_, { t }) => t('host.refused.noReason'),
  'too-many-bans': ({ most }, { t }) => t('host.refused.tooManyBans', { most }),
  'not-banned': ({ name }, { t }) => t('host.refused.notBanned', { name: bold(name) }),
  'no-such-gift': (_, { t }) => t('host.refused.noSuchGift'),
  'empty-event': (_, { t }) => t('host.refused.emptyEvent'),
  'too-many-featured': ({ most }, { t }) => t('host.refused.tooManyFeatured', { most }),
};
