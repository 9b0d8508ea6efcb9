// What the shop's screens share.

import type { Offer } from '../../game/shop/bag.ts';
import type { Counter } from '../../pictures/counter.ts';
import { drawCounter } from '../../pictures/counter.ts';
import { pictureOf } from '../../pictures/picture.ts';
import type { Language } from '../../words/language.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button, row } from '../controls.ts';
import { homeButton, openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Row, Screen } from '../screen.ts';

export const CANDY_SPRITE = 'medicine/rare-candy';

export function counterPicture({ t, allOf }: Language, goods: Counter['goods'], names: string[]): Screen['picture'] {
  return { of: pictureOf(drawCounter, { kind: 'counter', goods }), alt: t('shop.alt', { goods: allOf(names) }) };
}

export function balanceLine({ t }: Language, coins: number): string {
  return t('shop.balance', { coins });
}

export function professorButton({ id, t }: Reader): Button {
  return button(controlsOf('shop', id)('professor'), t('shop.sellButton'), { emoji: '🪙' });
}

export function onwardRow(reader: Reader): Row {
  return row(openButton(reader, 'shop'), homeButton(reader));
}

export function isAffordable({ held, coins, price }: Offer): boolean {
  return held > 0 || coins >= price;
}

/** What an item costs this trainer, or how far short they are. */
export function termsLine({ t }: Language, offer: Offer): string {
  const { held, price, coins } = offer;
  if (held > 0) return t('shop.terms.held', { held });
  return t(isAffordable(offer) ? 'shop.terms.price' : 'shop.terms.short', { price, coins });
}

/** Uses one from the bag, or else buys one. `id` must carry the offer's step. */
export function purchaseButton({ t }: Language, id: string, offer: Offer, isReady = true): Button {
  const label = offer.held > 0 ? t('shop.useButton') : t('shop.buyButton', { price: offer.price });
  return button(id, label, { style: 'success', disabled: !isReady || !isAffordable(offer) });
}
