import { hostOf } from '../support/host.ts';
import { sellerOf } from '../support/market.ts';
import { pressAll } from '../support/moves.ts';

const NAMES = ['Professor Maximiliana Wintergrün', 'Wolfgang the Magnificent Wailord'];
const DEAR = { number: 740, cp: 3000, shiny: true, price: 999_000 };

const ban = (table, trainer) => hostOf(table).command('host ban', { trainer, reason: 'Ran a script', days: 30 });

async function bannedSeller(table) {
  const player = await sellerOf(table, ...Array(10).fill(DEAR));
  await ban(table, player);
  return { player, message: (await player.command('market')).message };
}

export const scenes = {
  'the market, for a banned seller': bannedSeller,
  async 'a banned seller’s stall'(table) {
    const { player, message } = await bannedSeller(table);
    return { player, message: await pressAll(player, message, 'My stall') };
  },
  async 'a duel whose rival is banned'(table) {
    const [rival, player] = NAMES.map((name) => table.player({ name }));
    for (const one of [rival, player]) await table.give(one, { number: 93 });
    const fight = await pressAll(player, (await rival.command('duel', { trainer: player })).message, 'Accept');
    await ban(table, rival);
    return { player, message: await pressAll(player, fight, 'Attack') };
  },
  async 'a party whose leader is banned'(table) {
    const [leader, player] = NAMES.map((name) => table.player({ name }));
    const { message } = await leader.command('trail');
    await ban(table, leader);
    return { player, message: await pressAll(player, message, 'Join') };
  },
};
