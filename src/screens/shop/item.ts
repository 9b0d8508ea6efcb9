// One item that works on searches: its offer, and the news that it has started.
import { CHARM_FACTOR, ITEM_SEARCHES, ITEMS, RADAR_FACTOR, type SearchItemId } from '../../engine/items.ts';
import type { ItemView } from '../../game/shop/shop.ts';
import { controlsOf } from '../control-id.ts';
import { menu, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Row, Screen } from '../screen.ts';
import { lines, plain } from '../text.ts';
import { activeLine } from './active.ts';
import {
  balanceLine,
  counterPicture,
  isAffordable,
  onwardRow,
  professorButton,
  purchaseButton,
  termsLine,
} from './parts.ts';

/** A lure stands beside the gem of its type. */
function itemPicture({ offer: { id }, type }: ItemView, reader: Reader): Screen['picture'] {
  const gem = type === null ? undefined : reader.setup.content.types.looks.get(type)?.gem;
  const gems = gem ? [gem] : [];
  return counterPicture(reader, [ITEMS[id].sprite, ...gems], [reader.t(`shop.item.${id}.name`)]);
}

function effectLine({ t }: Reader, id: SearchItemId): string {
  if (id === 'lure') return t('shop.item.lure.effect', { searches: ITEM_SEARCHES });
  return t(`shop.item.${id}.effect`, { searches: ITEM_SEARCHES, factor: id === 'charm' ? CHARM_FACTOR : RADAR_FACTOR });
}

function typeMenu({ types, type: chosen }: ItemView, { id, t, typeName, typeEmoji }: Reader): Row {
  const options = types.map(({ type, missing }) => ({
    value: type,
    label: typeName(type),
    description: t('shop.lure.missing', { missing }),
    emoji: typeEmoji(type),
    chosen: type === chosen,
  }));
  return menu(controlsOf('shop', id)('type'), t('shop.lure.placeholder'), options);
}

/** What the trainer must still do, or what a purchase will do to the item that is at work. */
function adviceLine({ offer, active, types, type }: ItemView, { t, typeName }: Reader): string | undefined {
  if (offer.id === 'lure' && type === null) return t(types.length > 0 ? 'shop.lure.choose' : 'shop.lure.noTypes');
  if (!active) return undefined;
  const searches = active.searchesLeft + ITEM_SEARCHES;
  if (type === null || type === active.type) return t('shop.extends', { searches });
  return t('shop.lure.switches', { searches, type: plain(typeName(type)) });
}

export function itemScreen(view: ItemView, reader: Reader): Screen {
  const { t } = reader;
  const { offer, active, type } = view;
  const { id, step } = offer;
  const title = `${ITEMS[id].emoji} ${t(`shop.item.${id}.name`)}`;
  const picture = itemPicture(view, reader);
  const activeNow = active && activeLine(reader, active);

  if (view.stage === 'started') {
    const description = lines(t('shop.started'), activeNow, '', balanceLine(reader, offer.coins));
    return {
      embed: { title, description, color: COLOURS.gold },
      picture,
      rows: [
        row(openButton(reader, 'search', { style: 'success' }), id === 'radar' && openButton(reader, 'track')),
        onwardRow(reader),
      ],
    };
  }

  const startId = controlsOf('shop', reader.id, { id, step })('start', type ?? '');
  const isReady = id !== 'lure' || type !== null;
  const description = lines(effectLine(reader, id), '', activeNow, adviceLine(view, reader), termsLine(reader, offer));
  return {
    embed: { title, description, color: COLOURS.blue },
    picture,
    rows: [
      typeMenu(view, reader),
      row(purchaseButton(reader, startId, offer, isReady), !isAffordable(offer) && professorButton(reader)),
      onwardRow(reader),
    ],
  };
}
