// The shop's front.
import { ITEMS } from '../../engine/items.ts';
import type { Offer } from '../../game/shop/bag.ts';
import type { ShopView } from '../../game/shop/shop.ts';
import { controlsOf } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { lines } from '../text.ts';
import { activeNotes } from './active.ts';
import { balanceLine, CANDY_SPRITE, counterPicture, professorButton } from './parts.ts';

const GOODS_PER_ROW = 3;

function offerLines({ t }: Reader, { id, price, held }: Offer): string {
  const item = t(`shop.item.${id}.name`);
  const heading = held > 0 ? t('shop.front.held', { item, held }) : t('shop.front.price', { item, price });
  return lines(`${ITEMS[id].emoji} ${heading}`, `-# ${t(`shop.item.${id}.summary`)}`);
}

export function shopScreen({ coins, offers, active, spareCandies }: ShopView, reader: Reader): Screen {
  const { t } = reader;
  const control = controlsOf('shop', reader.id);
  const goods = [
    ...offers.map(({ id }) => button(control('item', id), t(`shop.item.${id}.button`), { emoji: ITEMS[id].emoji })),
    button(control('candies'), t('shop.candy.name'), { emoji: '🍬' }),
  ];
  return {
    embed: {
      title: t('shop.front.title'),
      description: lines(
        balanceLine(reader, coins),
        spareCandies > 0 && t('shop.front.spare', { count: spareCandies }),
        ...activeNotes(reader, active),
        '',
        ...offers.map((offer) => offerLines(reader, offer)),
        `🍬 ${t('shop.front.candy', { price: reader.setup.content.rules.prices.candy.common })}`,
        `-# ${t('shop.candy.summary')}`,
      ),
      color: COLOURS.blue,
    },
    picture: counterPicture(
      reader,
      [...offers.map(({ id }) => ITEMS[id].sprite), CANDY_SPRITE],
      [...offers.map(({ id }) => t(`shop.item.${id}.name`)), t('shop.candy.name')],
    ),
    rows: [
      row(...goods.slice(0, GOODS_PER_ROW)),
      row(...goods.slice(GOODS_PER_ROW)),
      row(homeButton(reader), professorButton(reader)),
    ],
  };
}
