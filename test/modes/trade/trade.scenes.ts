import { TRADE_LIFE } from '../../../src/modes/trade/rules/trade.ts';
import { giveCoins } from '../../support/give.ts';
import { offer, pickOption } from '../../support/moves.ts';

/** Six species with long names for each trainer, such as Crabominable, all of which the other lacks. */
const LONG_NAMES = [
  [740, 662, 823, 847, 851, 855],
  [822, 874, 806, 864, 902, 739],
];

/** Two trainers with long names and long boxes, who each offer so many Pokémon, kinds of candy and coins. The first accepts. */
async function trade(table, pokemon, candies, { coins = [0, 0], joined = true } = {}) {
  const players = ['Professor Maximiliana Wintergrün', 'Wolfgang the Magnificent Wailord'].map((name) =>
    table.player({ name }),
  );
  const marked = { cp: 3000, shiny: true, favourite: true, powerUps: 10, nickname: 'Wolfgang Amadeus III' };
  const boxes = [];
  for (const [seat, player] of players.entries()) {
    await giveCoins(table, player, 250_000);
    await table.give(player, ...Array(12).fill({ number: 1, at: 0 }));
    boxes.push(await table.give(player, ...LONG_NAMES[seat].map((number) => ({ number, candies: 2500, ...marked }))));
  }
  let { message } = await players[0].command('trade', { trainer: players[1] });
  if (joined) ({ message } = await players[1].press(message, 'Join'));
  for (const [seat, player] of players.entries()) {
    if (pokemon[seat] > 0) ({ message } = await offer(player, message, ...boxes[seat].slice(0, pokemon[seat])));
    if (coins[seat] > 0) {
      ({ message } = await player.submit(await player.press(message, /^(Coins|Amount)$/), {
        coins: String(coins[seat]),
      }));
    }
    const ownMenu = new RegExp(`^${player.name.slice(0, 5)}.*candy`);
    for (let kind = 0; kind < candies[seat]; kind++) {
      ({ message } = await pickOption(player, message, /^\w+ candy$/, ownMenu));
    }
    if (candies[seat] === 0) continue;
    const form = await player.press(message, 'Amount');
    const amounts = form.modal.components.map(({ component: { custom_id, value = '' } }) => [
      custom_id,
      custom_id === 'coins' ? value : '2,500',
    ]);
    ({ message } = await player.submit(form, Object.fromEntries(amounts)));
  }
  if (pokemon[0] > 0) ({ message } = await players[0].press(message, 'Accept'));
  return { player: players[1], message };
}

async function accepted({ player, message }) {
  return { player, message: (await player.press(message, 'Accept')).message };
}

const RICH = { coins: [250_000, 250_000] };

export const scenes = {
  'an invitation': (table) => trade(table, [0, 0], [0, 0], { joined: false }),
  'a sale to one who has not joined': (table) => trade(table, [1, 0], [0, 0], { coins: [0, 500], joined: false }),
  'the longest gift to one who has not joined': (table) => trade(table, [6, 0], [4, 0], { ...RICH, joined: false }),
  'both have joined': (table) => trade(table, [0, 0], [0, 0]),
  'candy for a Pokémon': (table) => trade(table, [1, 0], [0, 1]),
  'a gift with its picture': (table) => trade(table, [1, 0], [0, 0]),
  'one for one': (table) => trade(table, [1, 1], [0, 0]),
  'the longest offer in full lines': (table) => trade(table, [3, 0], [1, 0]),
  'the most Pokémon in full lines': (table) => trade(table, [4, 0], [0, 0]),
  'the longest offer with its guidance': (table) => trade(table, [6, 6], [0, 0]),
  'the longest offer': (table) => trade(table, [6, 6], [4, 4], RICH),
  'a small one completed': async (table) => accepted(await trade(table, [2, 2], [0, 0])),
  'the longest one completed with a picture': async (table) => accepted(await trade(table, [6, 6], [0, 0])),
  'the longest one completed': async (table) => accepted(await trade(table, [6, 6], [4, 4], RICH)),

  async 'an expired offer'(table) {
    const open = await trade(table, [1, 0], [0, 0]);
    table.world.pass(TRADE_LIFE);
    return accepted(open);
  },
};
