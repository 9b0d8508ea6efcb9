import type { ShopRefusal } from '../../engine/shop/refusals.ts';
import type { Explanations } from '../explanation.ts';

export const shopRefusals: Explanations<ShopRefusal> = {
  'too-few-coins': ({ needed, held }, { t }) => ({
    words: t('coins.refused.tooFew', { needed, held }),
    next: 'profile',
  }),
};
