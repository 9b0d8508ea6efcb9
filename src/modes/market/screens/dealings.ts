import type { APIEmbedField } from 'discord.js';
import { dealingsField } from '../../../screens/host/dealings.ts';
import { shortName } from '../../../screens/powers/action-log.ts';
import { plain } from '../../../screens/text.ts';
import type { Language } from '../../../words/language.ts';
import type { DealWithPartner } from '../moves/inspect.ts';

export function dealsField(deals: readonly DealWithPartner[], language: Language): APIEmbedField {
  const { t, speciesName } = language;
  const entries = deals.map((deal) => {
    const name = deal.partnerName === undefined ? t('actions.deletedAccount') : shortName(deal.partnerName);
    return t(`host.dealings.${deal.side}`, { species: plain(speciesName(deal)), name, price: deal.price });
  });
  return dealingsField(language, 'host.dealings.market', entries);
}
