import { type Button, button, row } from '../../../screens/controls.ts';
import { COLOURS } from '../../../screens/looks.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import { lines } from '../../../screens/text.ts';
import type { TrailView } from '../moves/view.ts';
import { daysOfFood, FULL_TEAM, RATION } from '../rules/conditions.ts';
import { type Deal, sensibleLoad, unitPrice } from '../rules/depot.ts';
import { GOODS, type Good } from '../rules/goods.ts';
import type { Depot } from '../rules/map.ts';
import { goodName } from '../theme-words.ts';
import { newsOf } from './news.ts';
import {
  type Audience,
  actionButton,
  backButton,
  controlOf,
  isLegal,
  panelButton,
  paragraphs,
  ridersRow,
  smallPrint,
} from './parts.ts';
import { scenePicture } from './pictures.ts';
import { riderNames } from './status.ts';
import { depotName, goodsList, phrases } from './words.ts';

function useOf({ t }: Reader, good: Good): string {
  if (good === 'food') return t('trail.depot.use.food', { pounds: RATION.filling.pounds });
  if (good === 'oxen') return t('trail.depot.use.oxen', { team: FULL_TEAM });
  return t(`trail.depot.use.${good}`);
}

function goodLines({ sight, theme }: TrailView, reader: Reader, depot: Depot, deal: Deal, good: Good): string {
  const { t } = reader;
  const cents = unitPrice(depot, deal, good);
  const values = { good: goodName(theme, reader, good), held: sight.vehicle.inventory[good] };
  const price =
    good === 'food'
      ? t('trail.depot.foodShelf', { ...values, cents, days: daysOfFood(sight) })
      : t('trail.depot.shelf', { ...values, price: cents / 100 });
  const stock = t('trail.depot.stock', { stock: depot.inventory[good] });
  return lines(`${theme.goodsEmoji[good]} ${price}`, deal === 'buy' && smallPrint(phrases(useOf(reader, good), stock)));
}

/** What the one-press purchase would buy, and its button. Undefined if it would buy nothing. */
export function loadOffer(
  view: TrailView,
  reader: Reader,
  depot: Depot,
): { words: string; button: Button } | undefined {
  const { t } = reader;
  const { goods, cost } = sensibleLoad(view.sight.vehicle, depot);
  if (cost === 0) return undefined;
  const outfitting = view.sight.phase === 'outfit';
  const label = t(outfitting ? 'trail.depot.buyLoad' : 'trail.depot.restock', { cost });
  return {
    words: t(outfitting ? 'trail.depot.loadOffer' : 'trail.depot.restockOffer', {
      goods: goodsList(view, reader, goods),
    }),
    button: actionButton(view, { kind: 'load' }, label, { style: 'success' }),
  };
}

export function depotScreen(view: TrailView, reader: Reader, depot: Depot, deal: Deal, audience: Audience): Screen {
  const { sight, theme } = view;
  const { t } = reader;
  const { inventory } = sight.vehicle;
  const outfitting = sight.phase === 'outfit';
  const ready = inventory.food > 0 && inventory.oxen > 0;
  const offer = deal === 'buy' ? loadOffer(view, reader, depot) : undefined;
  const otherDeal = deal === 'buy' ? 'sell' : 'buy';
  const goods = GOODS.map((good) =>
    button(controlOf(view)(`ask-${deal}`, good), goodName(theme, reader, good), {
      emoji: theme.goodsEmoji[good],
      disabled: !isLegal(view, { kind: deal, choice: good }),
    }),
  );
  const leave = outfitting
    ? actionButton(view, { kind: 'depart' }, t('trail.depot.setOut'), {
        style: ready ? 'success' : 'plain',
        emoji: '🧭',
      })
    : backButton(view, reader);
  return {
    embed: {
      title: t(`trail.depot.title.${deal}`, { depot: depotName(view, reader, depot) }),
      color: COLOURS.gold,
      description: paragraphs(
        lines(
          sight.news[0]?.kind === 'traded' && newsOf(view, reader),
          t(`trail.depot.money.${deal}`, { money: inventory.money, depotMoney: depot.inventory.money }),
        ),
        lines(...GOODS.map((good) => goodLines(view, reader, depot, deal, good))),
        smallPrint(
          offer?.words,
          outfitting && ready && !offer && t('trail.depot.notEnough'),
          outfitting && riderNames(view, reader),
        ),
      ),
    },
    picture: scenePicture(view, reader),
    rows: [
      row(offer?.button, leave),
      row(...goods.slice(0, 3)),
      row(...goods.slice(3), panelButton(view, otherDeal, t(`trail.depot.open.${otherDeal}`))),
      outfitting && audience === 'company' ? ridersRow(view, reader) : row(),
    ],
  };
}
