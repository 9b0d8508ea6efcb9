import type { Explanations } from '../../../screens/explanation.ts';
import { bold } from '../../../screens/text.ts';
import type { TradeRefusal } from '../rules/refusals.ts';

export const tradeRefusals: Explanations<TradeRefusal> = {
  'empty-offer': (_, { t }) => t('trade.refused.emptyOffer'),
  'offer-changed': (_, { t }) => t('trade.refused.offerChanged'),
  'offer-unchanged': (_, { t }) => t('trade.refused.offerUnchanged'),
  'offer-full': ({ of, most }, { t }) => t(`trade.refused.offerFull.${of}`, { most }),
  'already-accepted': ({ waitingFor }, { t }) => t('trade.refused.alreadyAccepted', { name: bold(waitingFor) }),
  'bad-amount': ({ species, typed, most }, { t, speciesName }) =>
    t('trade.refused.badAmount', { species: bold(speciesName(species)), typed: bold(typed.trim()), most }),
  'bad-coins': ({ typed, most }, { t }) => t('trade.refused.badCoins', { typed: bold(typed.trim()), most }),
  'already-joined': (_, { t }) => t('trade.refused.alreadyJoined'),
  'join-first': (_, { t }) => t('trade.refused.joinFirst'),
  'lacks-nothing': ({ name }, { t }) => t('trade.refused.lacksNothing', { name: bold(name) }),
  'nothing-to-find': ({ typed }, { t }) => t('trade.refused.nothingToFind', { typed: bold(typed) }),
  'partner-left': (_, { t }) => ({ words: t('trade.refused.partnerLeft'), next: 'profile' }),
  'partner-unreadable': ({ name }, { t }) => t('trade.refused.partnerUnreadable', { name: bold(name) }),
};
