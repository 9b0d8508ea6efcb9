import type { APIEmbedField } from 'discord.js';
import { TEAM_SIZE } from '../../../engine/pokemon.ts';
import { marksOf, pokemonLine } from '../../../screens/collection/pokemon-lines.ts';
import { button, row } from '../../../screens/controls.ts';
import { COLOURS } from '../../../screens/looks.ts';
import { homeButton, openButton } from '../../../screens/navigation.ts';
import { faceoff, lineup } from '../../../screens/pictures.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Row, Screen } from '../../../screens/screen.ts';
import { clip, fromNow, lines, plain } from '../../../screens/text.ts';
import type { OpenTradeView, ShownOffer, Tradable, TradeSide, TradeView } from '../moves/trade-view.ts';
import { isEmpty, type Offer, type Trade } from '../rules/trade.ts';
import { LACKED_MARK, menusOf, tradeControl } from './menus.ts';

/** The more that is on offer, the less else fits on a phone beside the four menus. */
type Layout = 'pictured' | 'full' | 'short' | 'tight';

/** Pokémon, kinds of candy and sums of coins, on both sides together. */
const MOST_IN_FULL = 4;
const MOST_IN_SHORT = 12;

const NAME_LENGTH = 14;
const TIGHT_NAME_LENGTH = 9;
const SPECIES_LENGTH = 20;
/** Two kinds of candy then share a line. */
const TIGHT_CANDY_LENGTH = 9;

const shortName = (name: string, length = NAME_LENGTH): string => plain(clip(name, length));

function layoutFor(sides: readonly ShownOffer[]): Layout {
  const counts = sides.map(({ offer }) => offer.pokemon.length + offer.candy.length + Math.sign(offer.coins));
  if (counts.every((count) => count <= 1)) return 'pictured';
  const items = counts.reduce((total, count) => total + count);
  if (items <= MOST_IN_FULL) return 'full';
  return items <= MOST_IN_SHORT ? 'short' : 'tight';
}

const hasFullLines = (layout: Layout): boolean => layout === 'pictured' || layout === 'full';

/** Each mark comes with a space before it. */
function tradeMarks({ powerUps, lacked }: Tradable): string {
  return [powerUps && ` 💪${powerUps}`, lacked && ` ${LACKED_MARK}`].filter(Boolean).join('');
}

function fullList(reader: Reader, { offer, offered }: ShownOffer): string {
  const pokemon = offered.map((one) => `${pokemonLine(reader, one)}${tradeMarks(one)}`);
  const candy = offer.candy.map((pile) =>
    reader.t('trade.candyLine', { amount: pile.amount, species: shortName(reader.speciesName(pile), SPECIES_LENGTH) }),
  );
  return lines(...pokemon, ...candy, offer.coins > 0 && reader.t('trade.coinsLine', { coins: offer.coins }));
}

/** Leaves out nicknames, numbers and types, and keeps all that decides what an offer is worth. */
function shortList({ t, speciesName }: Reader, { offer, offered }: ShownOffer, layout: Layout): string {
  const pokemon = offered.map((one) => {
    const named = t('trade.shortPokemon', { species: shortName(speciesName(one.species), SPECIES_LENGTH), cp: one.cp });
    const marks = `${marksOf(one)}${tradeMarks(one)}`.replaceAll(' ', '');
    return `${named} ${marks}`.trimEnd();
  });
  const candyLength = layout === 'tight' ? TIGHT_CANDY_LENGTH : SPECIES_LENGTH;
  const candy = offer.candy.map((pile) =>
    t('trade.shortCandy', { amount: pile.amount, species: shortName(speciesName(pile), candyLength) }),
  );
  return lines(
    ...pokemon,
    candy.length > 0 && `🍬 ${candy.join(' · ')}`,
    offer.coins > 0 && layout !== 'tight' && t('trade.coinsLine', { coins: offer.coins }),
  );
}

function offerList(reader: Reader, side: ShownOffer, layout: Layout): string {
  if (isEmpty(side.offer)) return reader.t('trade.nothing');
  return hasFullLines(layout) ? fullList(reader, side) : shortList(reader, side, layout);
}

/** The longest offers have no line to spare for their coins, which go here. */
function headingOf({ t }: Reader, { name, coins }: Offer, stage: 'open' | 'completed', layout: Layout): string {
  if (layout !== 'tight' || coins === 0) return t(`trade.side.${stage}`, { name: shortName(name) });
  return t(`trade.sideWithCoins.${stage}`, { name: shortName(name, TIGHT_NAME_LENGTH), coins });
}

function offerFields(reader: Reader, sides: readonly ShownOffer[], stage: 'open' | 'completed'): APIEmbedField[] {
  const layout = layoutFor(sides);
  return sides.map((side) => {
    const tick = stage === 'open' && side.offer.accepted ? '✅ ' : '';
    return { name: `${tick}${headingOf(reader, side.offer, stage, layout)}`, value: offerList(reader, side, layout) };
  });
}

/** The first of each side face to face, or a gift by itself. */
function offerPicture(reader: Reader, sides: readonly ShownOffer[]): Screen['picture'] {
  const [left = [], right = []] = sides.map(({ offered }) =>
    offered.map(({ species, shiny }) => ({ ...species, name: reader.speciesName(species), shiny })),
  );
  if (left[0] && right[0]) return faceoff(reader, left[0], right[0]);
  const gift = [...left, ...right].slice(0, TEAM_SIZE);
  return gift.length > 0 ? lineup(reader, gift, 'gift') : undefined;
}

function nextStep({ t }: Reader, { seats }: Trade): string {
  const [waitingFor, alsoWaitingFor] = seats.filter(({ accepted }) => !accepted);
  if (waitingFor && !alsoWaitingFor) return t('trade.waitingFor', { name: shortName(waitingFor.name) });
  return t(seats.every(isEmpty) ? 'trade.howTo' : 'trade.bothAccept');
}

function guidance(reader: Reader, { trade, sides }: OpenTradeView): string {
  const [, invited] = trade.seats;
  const marksLacked = sides.some(({ offered }) => offered.some(({ lacked }) => lacked));
  const [giver, otherGiver] = trade.seats.filter((offer) => !isEmpty(offer));
  return lines(
    !invited.joined && reader.t('trade.howToJoin', { name: shortName(invited.name) }),
    nextStep(reader, trade),
    giver && !otherGiver && reader.t('trade.gift', { name: shortName(giver.name) }),
    marksLacked && reader.t('trade.lackedLegend'),
    reader.t('trade.smallPrint', { when: fromNow(trade.deadline) }),
  );
}

function canSearch({ offer, pokemon, candy }: TradeSide): boolean {
  return pokemon.pages > 1 || candy.pages > 1 || offer.menus.search !== '';
}

/** Forms open from buttons, which can be pressed again after a form is dismissed. A menu's option cannot. */
function buttonRow({ t }: Reader, { trade, sides }: OpenTradeView): Row {
  // Coins and candy share one form, because a fifth button would take another line on a phone.
  const offersCandy = trade.seats.some(({ candy }) => candy.length > 0);
  return row(
    button(tradeControl(trade, '', 'accept'), t('trade.accept'), { style: 'success' }),
    button(tradeControl(trade, '', 'cancel'), t('shared.cancel')),
    sides.some(canSearch) && button(tradeControl(trade, '', 'search'), t('trade.find.button')),
    button(tradeControl(trade, '', 'amounts'), t(offersCandy ? 'trade.amounts.button' : 'trade.amounts.coinsButton')),
  );
}

function openScreen(view: OpenTradeView, reader: Reader): Screen {
  const { trade, sides, invitation } = view;
  const [host, invited] = trade.seats;
  const layout = layoutFor(sides);
  const picture = layout === 'pictured' ? offerPicture(reader, sides) : undefined;
  const invitationLine = reader.t('trade.invitation', { invited: `<@${invited.id}>`, host: shortName(host.name) });
  // In the longest offers only the headings are left to say who trades, and who has accepted.
  return {
    ...(trade.seats.every(isEmpty) && { content: invitationLine }),
    ...(invitation && { ping: invited.id }),
    embed: {
      ...(hasFullLines(layout) && !picture && { title: reader.t('trade.title') }),
      ...(layout !== 'tight' && { description: guidance(reader, view) }),
      fields: offerFields(reader, sides, 'open'),
      color: COLOURS.blue,
    },
    picture,
    rows: [...sides.flatMap((side) => menusOf(reader, trade, side)), buttonRow(reader, view)],
  };
}

function completedScreen(sides: readonly ShownOffer[], reader: Reader): Screen {
  return {
    embed: { title: reader.t('trade.complete'), fields: offerFields(reader, sides, 'completed'), color: COLOURS.grass },
    picture: layoutFor(sides) === 'tight' ? undefined : offerPicture(reader, sides),
    rows: [row(openButton(reader, 'caught'), homeButton(reader))],
  };
}

/** Both trainers see it, so `reader` is the shared one. */
export function tradeScreen(view: TradeView, reader: Reader): Screen {
  if (view.stage === 'open') return openScreen(view, reader);
  if (view.stage === 'completed') return completedScreen(view.sides, reader);
  return {
    embed: {
      title: reader.t(`trade.over.${view.ending}.title`),
      description: reader.t(`trade.over.${view.ending}.words`),
      color: COLOURS.grey,
    },
    rows: [row(openButton(reader, 'search'), homeButton(reader))],
  };
}
