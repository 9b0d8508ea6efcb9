import type { APIEmbedField } from 'discord.js';
import { TEAM_SIZE } from '../../../engine/pokemon.ts';
import { marksInWords } from '../../../screens/collection/marks-in-words.ts';
import { calledBy } from '../../../screens/collection/pokemon-lines.ts';
import { button, row } from '../../../screens/controls.ts';
import { COLOURS } from '../../../screens/looks.ts';
import { homeButton, openButton } from '../../../screens/navigation.ts';
import { asFigure, faceoff, lineup } from '../../../screens/pictures.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Row, Screen } from '../../../screens/screen.ts';
import { clip, fromNow, lines, plain } from '../../../screens/text.ts';
import type { OpenTradeView, ShownOffer, Tradable, TradeSide, TradeView } from '../moves/trade-view.ts';
import { isEmpty, type Trade } from '../rules/trade.ts';
import { LACKED_MARK, menusOf, tradeControl } from './menus.ts';

/** With more Pokémon, kinds of candy and sums of coins than this, on both sides together, the lists are in small print. */
const MOST_IN_LARGE_PRINT = 6;
const NAME_LENGTH = 14;

const shortName = (name: string): string => plain(clip(name, NAME_LENGTH));

const itemsIn = ({ offer }: ShownOffer): number => offer.pokemon.length + offer.candy.length + Math.sign(offer.coins);

const isCrowded = (sides: readonly ShownOffer[]): boolean =>
  sides.reduce((total, side) => total + itemsIn(side), 0) > MOST_IN_LARGE_PRINT;

/** A crowded list leaves out the marks that do not go with a Pokémon to its new trainer. */
function offeredLine(reader: Reader, pokemon: Tradable, crowded: boolean): string {
  const { t } = reader;
  const { cp, powerUps, lacked } = pokemon;
  return [
    `**${plain(calledBy(reader, pokemon))}**`,
    t('shared.cp', { cp }) + marksInWords(reader, crowded ? { shiny: pokemon.shiny } : pokemon),
    powerUps && t('trade.powerUps', { powerUps }),
    lacked && `${LACKED_MARK}\u00a0${t('collection.new')}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function offerLines(reader: Reader, { offer, offered }: ShownOffer, crowded: boolean): string[] {
  const { t, speciesName } = reader;
  if (isEmpty(offer)) return [t('trade.nothing')];
  return [
    ...offered.map((one) => offeredLine(reader, one, crowded)),
    ...offer.candy.map((pile) => t('trade.candyLine', { amount: pile.amount, species: shortName(speciesName(pile)) })),
    ...(offer.coins > 0 ? [t('trade.coinsLine', { coins: offer.coins })] : []),
  ];
}

function offerFields(reader: Reader, sides: readonly ShownOffer[], stage: 'open' | 'completed'): APIEmbedField[] {
  const crowded = isCrowded(sides);
  const print = crowded ? '-# ' : '';
  return sides.map((side) => {
    const heading = reader.t(`trade.side.${stage}`, { name: shortName(side.offer.name) });
    return {
      name: stage === 'open' && side.offer.accepted ? `✅ ${heading} · ${reader.t('trade.accepted')}` : heading,
      value: lines(...offerLines(reader, side, crowded).map((line) => print + line)),
    };
  });
}

/** The first of each side face to face, or a gift by itself. */
function offerPicture(reader: Reader, sides: readonly ShownOffer[]): Screen['picture'] {
  const [left = [], right = []] = sides.map(({ offered }) =>
    offered.map(({ species, shiny }) => asFigure(reader, species, shiny)),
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
  const picture = sides.every((side) => itemsIn(side) <= 1) ? offerPicture(reader, sides) : undefined;
  const invitationLine = reader.t('trade.invitation', { invited: `<@${invited.id}>`, host: shortName(host.name) });
  return {
    ...(trade.seats.every(isEmpty) && { content: invitationLine }),
    ...(invitation && { ping: invited.id }),
    embed: {
      ...(!picture && !isCrowded(sides) && { title: reader.t('trade.title') }),
      description: guidance(reader, view),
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
    picture: offerPicture(reader, sides),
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
