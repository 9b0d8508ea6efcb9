import { daysOfFood, FULL_TEAM } from '../../engine/trail/conditions.ts';
import { type Deal, mostOf, sensibleLoad, unitPrice } from '../../engine/trail/depot.ts';
import { GOODS, type Good } from '../../engine/trail/goods.ts';
import type { Depot } from '../../engine/trail/map.ts';
import type { TrailView } from '../../game/trail/view.ts';
import { type Button, button, row } from '../controls.ts';
import { allOf, figure } from '../legacy.ts';
import { COLOURS } from '../looks.ts';
import type { Screen } from '../screen.ts';
import { lines } from '../text.ts';
import { newsOf } from './news.ts';
import { controlOf, isLegal, moveButton, panelButton, paragraphs, ridersRow } from './parts.ts';
import { scenePicture } from './pictures.ts';
import { partyAtAGlance } from './status.ts';
import { amountOf, capital, days, depotName, dollars } from './words.ts';

const USES: Record<Good, string> = {
  food: 'Up to 3 lb each a day',
  oxen: `${FULL_TEAM} make a full team`,
  parts: 'Spare you days of repairs',
  medicine: 'Cure and heal on the spot',
  hunting: 'One for each search for food',
};

function shelf({ sight, theme }: TrailView, depot: Depot, deal: Deal, good: Good): string {
  const { emoji, label } = theme.goods[good];
  const cents = unitPrice(depot, deal, good);
  const price = good === 'food' ? `${cents}¢ a lb` : dollars(cents / 100);
  const held = `${figure(sight.vehicle.inventory[good])}${good === 'food' ? ` lb (${days(daysOfFood(sight))})` : ''}`;
  const stock = depot.inventory[good] > 0 ? `${figure(depot.inventory[good])} in stock` : 'sold out';
  return lines(`${emoji} **${label}** · ${price} · you have ${held}`, deal === 'buy' && `-# ${USES[good]} · ${stock}`);
}

/** What the one-press purchase would buy, if anything. */
export function loadOffer({ sight, theme }: TrailView, depot: Depot): { words: string; price: string } | undefined {
  const { goods, cost } = sensibleLoad(sight.vehicle, depot);
  const bought = GOODS.flatMap((good) => (goods[good] ? amountOf(theme, good, goods[good]) : []));
  return cost > 0 ? { words: allOf(bought), price: dollars(cost) } : undefined;
}

export function depotScreen(view: TrailView, depot: Depot, deal: Deal, inCompany: boolean): Screen {
  const { sight, theme } = view;
  const { inventory, party } = sight.vehicle;
  const outfitting = sight.phase === 'outfit';
  const ready = inventory.food > 0 && inventory.oxen > 0;
  const offer = deal === 'buy' ? loadOffer(view, depot) : undefined;
  const other = deal === 'buy' ? 'sell' : 'buy';
  const goods = GOODS.map((good): Button => {
    const { label, emoji } = theme.goods[good];
    const id = controlOf(view)('ask-amount', [deal, good, mostOf(sight.vehicle, depot, deal, good), theme.id].join());
    return button(id, label, { emoji, disabled: !isLegal(view, { kind: deal, choice: good }) });
  });
  const leave = outfitting
    ? moveButton(view, { kind: 'depart' }, 'Set out', { style: ready ? 'success' : 'plain', emoji: '🧭' })
    : panelButton(view, 'road', 'Back', { style: 'primary', emoji: '🧭' });
  return {
    embed: {
      title: `🏪 ${depotName(theme, depot)}: ${deal === 'buy' ? 'buying' : 'selling'}`,
      color: COLOURS.gold,
      description: paragraphs(
        sight.news[0]?.kind === 'traded' && newsOf(view),
        `💵 You have **${dollars(inventory.money)}**. ${
          deal === 'sell' ? `The depot has ${dollars(depot.inventory.money)}.` : 'Prices rise the farther you go.'
        }`,
        lines(...GOODS.map((good) => shelf(view, depot, deal, good))),
        offer && `${outfitting ? '**A sensible load** is' : '**Restock** buys'} ${offer.words}.`,
        outfitting && ready && 'This will not last the whole way. Look out for depots, and live off the land.',
        outfitting && party.some(({ riderId }) => riderId) && partyAtAGlance(party),
      ),
    },
    picture: scenePicture(view),
    rows: [
      row(
        offer &&
          moveButton(view, { kind: 'load' }, `${outfitting ? 'Buy the load' : 'Restock'} ${offer.price}`, {
            style: 'success',
          }),
        leave,
      ),
      row(...goods.slice(0, 3)),
      row(...goods.slice(3), panelButton(view, other, `${capital(other)}…`)),
      outfitting && inCompany ? ridersRow(view) : row(),
    ],
  };
}
