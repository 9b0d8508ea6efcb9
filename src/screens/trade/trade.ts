import type { APIEmbedField } from 'discord.js';
import { TEAM_SIZE } from '../../engine/collection/pokemon.ts';
import { pairOf } from '../../engine/meeting.ts';
import { isEmpty } from '../../engine/trade/trade.ts';
import type { Page } from '../../game/collection/listing.ts';
import type { TradeSide, TradeView } from '../../game/trade/trade-view.ts';
import { english } from '../../words/language.ts';
import { calledBy, pokemonLine, pokemonOption } from '../collection/pokemon-lines.ts';
import { type Control, controlsOf } from '../control-id.ts';
import { button, type MenuOption, type Modal, menu, modal, row } from '../controls.ts';
import { candies, door, figure } from '../legacy.ts';
import { COLOURS } from '../looks.ts';
import { faceoff, lineup } from '../pictures.ts';
import type { Row, Screen } from '../screen.ts';
import { clip, fromNow, lines, plain } from '../text.ts';

/** Pokémon and candy have a field each, since the longest names would overflow one. */
function offerFields({ offer, offered }: TradeSide, open: boolean, done: boolean): APIEmbedField[] {
  const name = `${open && offer.accepted ? '✅ ' : ''}${plain(offer.name)} ${done ? 'gave' : 'gives'}`;
  const pokemon = lines(
    ...offered.map((one) => `${pokemonLine(english, one)}${one.powerUps ? ` 💪${one.powerUps}` : ''}`),
  );
  const candy = lines(...offer.candy.map((pile) => `🍬 ${candies(pile.amount, plain(pile.name))}`));
  const whole = lines(pokemon, candy) || 'Nothing';
  return whole.length <= 1024
    ? [{ name, value: whole }]
    : [
        { name, value: pokemon },
        { name: '…and', value: candy },
      ];
}

function ways({ page, pages }: Page<unknown>, search: string): MenuOption[] {
  return [
    ...(pages > 1
      ? [{ value: `page:${(page + 1) % pages}`, label: `More… (page ${page + 1} of ${pages})`, emoji: '▶️' }]
      : []),
    ...(pages > 1 || search ? [{ value: 'find:', label: 'Find by name…', emoji: '🔎' }] : []),
    ...(search ? [{ value: 'all:', label: `Show all, not only "${search}"`, emoji: '↩️' }] : []),
  ];
}

function menusOf({ trade }: TradeView, { offer, offered, pokemon, candy }: TradeSide, pair: string): Row[] {
  const control = controlsOf('trade', offer.id, trade);
  const [who, { search }] = [clip(offer.name, 32), offer.menus];
  return [
    menu(control('mon', pair), `${who}: add or take back a Pokémon`, [
      ...offered.map((one) => ({
        value: `withdraw:${one.id}`,
        label: `Take back ${calledBy(english, one)} · CP ${figure(one.cp)}`,
        emoji: '❌',
      })),
      ...ways(pokemon, search),
      ...pokemon.items.map((one) => ({ ...pokemonOption(english, one), value: `add:${one.id}` })),
    ]),
    menu(control('candy', pair), `${who}: add or take back candy`, [
      ...offer.candy.map((pile) => ({
        value: `withdraw:${pile.number}`,
        label: `Take back ${candies(pile.amount, pile.name)}`,
        emoji: '❌',
      })),
      ...ways(candy, search),
      ...candy.items.map((entry) => ({
        value: `add:${entry.number}:${entry.candies}`,
        label: `${entry.name} candy`,
        description: `${figure(entry.candies)} held`,
        emoji: '🍬',
      })),
    ]),
  ];
}

function guidance({ trade }: TradeView): string {
  const [giver, another] = trade.seats.filter((offer) => !isEmpty(offer));
  const waitingFor = trade.seats.some(({ accepted }) => accepted) && trade.seats.find(({ accepted }) => !accepted);
  return lines(
    waitingFor
      ? `Waiting for **${plain(waitingFor.name)}** to accept.`
      : 'Add to the offer from the menus with your name, then both press **Accept**.',
    giver && !another && `🎁 As it stands, this is a gift from ${plain(giver.name)}.`,
    `-# Any change clears both acceptances. It expires ${fromNow(trade.deadline)}.`,
  );
}

/** The first of each side face to face, or a gift by itself. */
function offerPicture(sides: readonly TradeSide[]): Screen['picture'] {
  const [left = [], right = []] = sides.map(({ offered }) =>
    offered.map(({ species, shiny }) => ({ ...species, shiny })),
  );
  if (left[0] && right[0]) return faceoff(english, left[0], right[0]);
  const gift = [...left, ...right].slice(0, TEAM_SIZE);
  return gift.length > 0 ? lineup(english, gift, 'gift') : undefined;
}

export function tradeScreen(view: TradeView): Screen {
  const { trade, open, sides, invitation } = view;
  const [host, invited] = trade.seats;
  const done = trade.state === 'done';
  const fields = sides.flatMap((side) => offerFields(side, open, done));
  const picture = offerPicture(sides);
  if (done)
    return {
      embed: { title: '🤝 Trade complete!', fields, color: COLOURS.grass },
      picture,
      rows: [row(door('caught', ''))],
    };
  if (!open) {
    const title = trade.state === 'cancelled' ? 'Trade cancelled' : 'This offer has expired';
    return {
      embed: { title, description: 'Nothing changed hands. Use `/trade` to start another.', color: COLOURS.grey },
      rows: [row(door('search', ''))],
    };
  }
  const pair = pairOf(host.id, invited.id);
  const control = controlsOf('trade', '', trade);
  return {
    content: `<@${invited.id}>, ${plain(host.name)} would like to trade.`,
    ...(invitation && { ping: invited.id }),
    embed: { title: '🤝 Trade', description: guidance(view), fields, color: COLOURS.blue },
    picture,
    rows: [
      ...sides.flatMap((side) => menusOf(view, side, pair)),
      row(button(control('accept', pair), 'Accept', { style: 'success' }), button(control('cancel', pair), 'Cancel')),
    ],
  };
}

export const staleOffer: Screen = {
  content: 'The offer had changed, so that press did not count. Look it over again.',
};

const formOf = ({ owner, activity, step, argument }: Control, verb: 'pile' | 'find'): string =>
  controlsOf('trade', owner, { id: activity, step })(verb, argument);

/** The field's id is the species' number. */
export function amountModal(control: Control, number: string, held: number, species?: string): Modal {
  return modal(formOf(control, 'pile'), species ? `Offer ${species} candy` : 'Offer candy', {
    id: number,
    label: `How many? You have ${figure(held)}`,
    placeholder: '1',
    max_length: 9,
  });
}

export function findModal(control: Control): Modal {
  return modal(formOf(control, 'find'), 'Find in your menus', {
    id: 'search',
    label: 'Species, number or nickname',
    max_length: 32,
  });
}
