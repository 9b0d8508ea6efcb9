import type { ShopRefusal } from '../../engine/shop/refusals.ts';
import type { Explanations } from '../explanation.ts';
import { bold } from '../text.ts';

export const shopRefusals: Explanations<ShopRefusal> = {
  'too-few-coins': ({ needed, held }, { t }) => ({
    words: t('coins.refused.tooFew', { needed, held }),
    next: 'shop',
  }),
  'old-offer': (_, { t }) => ({ words: t('shop.refused.oldOffer'), next: 'shop' }),
  'candy-of-uncaught': ({ species }, { t, speciesName }) => ({
    words: t('shop.refused.uncaught', { species: bold(speciesName(species)) }),
    next: 'search',
  }),
};
