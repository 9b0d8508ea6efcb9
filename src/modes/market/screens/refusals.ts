import type { Explanations } from '../../../screens/explanation.ts';
import { bold } from '../../../screens/text.ts';
import type { MarketRefusal } from '../rules/refusals.ts';
import { MOST_LISTINGS } from '../rules/stall.ts';
import { stallButton } from './parts.ts';

export const marketRefusals: Explanations<MarketRefusal> = {
  'stall-full': (_, reader) => ({
    words: reader.t('market.refused.stallFull', { most: MOST_LISTINGS }),
    buttons: [stallButton(reader)],
  }),
  'listing-gone': (_, { t }) => ({ words: t('market.refused.listingGone'), next: 'market' }),
  'own-listing': (_, reader) => ({ words: reader.t('market.refused.ownListing'), buttons: [stallButton(reader)] }),
  'already-bought': (_, { t }) => ({ words: t('market.refused.alreadyBought'), next: 'caught' }),
  'already-listed': (_, reader) => ({
    words: reader.t('market.refused.alreadyListed'),
    buttons: [stallButton(reader)],
  }),
  'sell-with-filters': (_, { t }) => ({ words: t('market.refused.sellWithFilters'), next: 'market' }),
  'species-unsellable': ({ species }, { t, speciesName }) => ({
    words: t('market.refused.speciesRetired', { species: bold(speciesName(species)) }),
    next: 'caught',
  }),
};
