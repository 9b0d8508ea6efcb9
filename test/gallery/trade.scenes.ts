import { TRADE_LIFE } from '../../src/engine/trade/trade.ts';
import { offer, pickOption } from '../support/moves.ts';

// A menu takes two taps to choose from, so a double tap cannot.
export const instantWrites = ['trade:mon', 'trade:candy'];

/** Crabominable, Fletchinder, Corviknight, Barraskewda, Centiskorch and Polteageist. */
const LONG_NAMES = [740, 662, 823, 847, 851, 855];

/** Two trainers with long names and long boxes, who each offer so many Pokémon and kinds of candy. The first accepts. */
async function trade(table, pokemon, candies) {
  const players = ['Professor Maximiliana Wintergrün', 'Wolfgang the Magnificent Wailord'].map((name) =>
    table.player({ name }),
  );
  const marked = { cp: 3000, shiny: true, favourite: true, powerUps: 10, nickname: 'Wolfgang Amadeus III' };
  const boxes = [];
  for (const player of players) {
    await table.give(player, ...Array(12).fill({ number: 1, at: 0 }));
    boxes.push(await table.give(player, ...LONG_NAMES.map((number) => ({ number, candies: 2500, ...marked }))));
  }
  let { message } = await players[0].command('trade', { trainer: players[1] });
  for (const [seat, player] of players.entries()) {
    for (const id of boxes[seat].slice(0, pokemon[seat])) ({ message } = await offer(player, message, id));
    const ownMenu = new RegExp(`^${player.name.slice(0, 5)}.*candy`);
    for (let kind = 0; kind < candies[seat]; kind++) {
      ({ message } = await pickOption(player, message, /^\w+ candy$/, ownMenu));
    }
    if (candies[seat] === 0) continue;
    const form = await player.press(message, 'Amount');
    const amounts = form.modal.components.map(({ component }) => [component.custom_id, '2,500']);
    ({ message } = await player.submit(form, Object.fromEntries(amounts)));
  }
  if (pokemon[0] > 0) ({ message } = await players[0].press(message, 'Accept'));
  return { player: players[1], message };
}

async function accepted({ player, message }) {
  return { player, message: (await player.press(message, 'Accept')).message };
}

export const scenes = {
  'an invitation': (table) => trade(table, [0, 0], [0, 0]),
  'a gift with its picture': (table) => trade(table, [1, 0], [0, 0]),
  'one for one': (table) => trade(table, [1, 1], [0, 0]),
  'the longest offer in full lines': (table) => trade(table, [4, 0], [1, 0]),
  'the most Pokémon in full lines': (table) => trade(table, [5, 0], [0, 0]),
  'the longest offer with its guidance': (table) => trade(table, [6, 6], [0, 0]),
  'the longest offer': (table) => trade(table, [6, 6], [4, 4]),
  'a small one completed': async (table) => accepted(await trade(table, [3, 2], [0, 0])),
  'the longest one completed with a picture': async (table) => accepted(await trade(table, [6, 6], [0, 0])),
  'the longest one completed': async (table) => accepted(await trade(table, [6, 6], [4, 4])),

  async 'an expired offer'(table) {
    const open = await trade(table, [1, 0], [0, 0]);
    table.world.pass(TRADE_LIFE);
    return accepted(open);
  },
};
