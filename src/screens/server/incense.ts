import { ITEMS } from '../../engine/items.ts';
import { type Incense, SPAWNS_PER_INCENSE } from '../../engine/server/incense.ts';
import type { Offer } from '../../game/shop/bag.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton, openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { counterPicture, purchaseButton, termsLine } from '../shop/parts.ts';
import { lines, plain } from '../text.ts';

const { emoji, sprite } = ITEMS.incense;

/** Opens the offer, privately. */
export function incenseButton(reader: Reader): Button {
  return button(controlsOf('spawn', reader.id)('incense'), reader.t('shop.item.incense.button'), { emoji });
}

export function nextSpawnButton({ t }: Reader, { id, left }: Incense): Button {
  return button(controlsOf('spawn', '', { id })('next'), t('incense.next', { left }), {
    style: 'success',
    emoji,
  });
}

export function incenseOfferScreen(offer: Offer, reader: Reader): Screen {
  const { t } = reader;
  const name = t('shop.item.incense.name');
  const light = controlsOf('spawn', reader.id, { id: offer.id, step: offer.step })('light');
  return {
    embed: {
      title: `${emoji} ${name}`,
      description: lines(t('incense.offer', { count: SPAWNS_PER_INCENSE }), '', termsLine(reader, offer)),
      color: COLOURS.blue,
    },
    picture: counterPicture(reader, [sprite], [name]),
    rows: [row(purchaseButton(reader, light, offer)), row(homeButton(reader))],
  };
}

/** Takes the place of the offer. */
export function incenseUsedScreen(reader: Reader): Screen {
  return { content: reader.t('incense.used'), rows: [row(openButton(reader, 'shop'), homeButton(reader))] };
}

/** The whole channel sees it, so `reader` is the shared one. */
export function incenseLitScreen(incense: Incense, buyer: string, reader: Reader): Screen {
  const { t } = reader;
  return {
    embed: {
      title: `${emoji} ${t('incense.lit', { buyer: plain(buyer) })}`,
      description: t('incense.coming', { count: incense.left }),
      color: COLOURS.gold,
    },
    rows: [row(nextSpawnButton(reader, incense), homeButton(reader))],
  };
}
