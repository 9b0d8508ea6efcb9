import { DAY } from '../../src/engine/calendar.ts';
import { give } from '../../src/game/host/gifts.ts';
import { countCoins, countMove } from '../../src/game/usage/usage.ts';
import { giveCoins } from '../support/give.ts';
import { hostOf, playLikeAScript } from '../support/host.ts';
import { buyCheapest, stockStall } from '../support/market.ts';
import { pickOption } from '../support/moves.ts';
import { visitBy } from '../support/world.ts';

const CRABOMINABLE = 740;
const LONG_NAME = 'Wilhelmina Featherstonehaugh XII';
const REASON = 'Ran a script all night. '.repeat(9).slice(0, 200);
const PRIZE = { species: String(CRABOMINABLE), shiny: true, cp: 3000 };
const EVENT = { featured: 'Fighting, Electric, 740, 662', shiny: 20, coins: 3, hours: 48 };

/** `stage(host, trainer, table)` gives the outcome whose message the host is left with. */
function asHost(stage) {
  return async (table) => {
    const host = hostOf(table, LONG_NAME);
    const { message } = await stage(host, table.player({ name: LONG_NAME }), table);
    return { player: host, message };
  };
}

async function tradeAway(table, giver, taker) {
  await table.give(giver, { number: 25 });
  let { message } = await giver.command('trade', { trainer: taker });
  ({ message } = await pickOption(giver, message, /Pikachu/));
  ({ message } = await giver.press(message, /^Accept/));
  await taker.press(message, /^Accept/);
}

export const scenes = {
  'a gift': asHost((host, trainer) => host.command('host give', { trainer, ...PRIZE })),
  'a gift taken back': asHost(async (host, trainer) => {
    const { message } = await host.command('host item', { trainer, item: 'charm', amount: 100 });
    return host.press(message, 'Take back');
  }),
  'many gifts': asHost(async (host, trainer, table) => {
    for (let count = 1; count <= 26; count++) await give(visitBy(table.game, host), trainer, { kind: 'coins', count });
    return host.command('host gifts', { trainer });
  }),
  'trades and sales': asHost(async (host, trainer, table) => {
    const partners = [1, 2, 3].map(() => table.player({ name: LONG_NAME }));
    await table.give(trainer, { number: 1 });
    await table.as(trainer, (turn) => stockStall(turn, Array(3).fill({ number: CRABOMINABLE, price: 100_000 })));
    for (const partner of partners) {
      await tradeAway(table, trainer, partner);
      await giveCoins(table, partner, 100_000);
      await buyCheapest(partner, CRABOMINABLE);
    }
    const { message } = await host.command('host inspect', { trainer });
    return host.press(message, 'Trades and sales');
  }),
  'an inspection': asHost(async (host, trainer, table) => {
    await playLikeAScript(table, trainer);
    await host.command('host ban', { trainer, reason: REASON, days: 30 });
    return host.command('host inspect', { trainer });
  }),
  suspects: asHost(async (host, _, table) => {
    for (let count = 0; count < 6; count++) await playLikeAScript(table, table.player({ name: LONG_NAME }));
    return host.command('host suspects');
  }),
  'a ban': asHost((host, trainer) => host.command('host ban', { trainer, reason: REASON, days: 30 })),
  async 'being banned'(table) {
    const player = table.player();
    await hostOf(table).command('host ban', { trainer: player, reason: REASON, days: 30 });
    return { player, message: (await player.command('search')).message };
  },
  'an event': asHost((host) => host.command('host event', EVENT)),
  'an event in place of another': asHost(async (host) => {
    await host.command('host event', EVENT);
    return host.command('host event', EVENT);
  }),
  usage: asHost((host, trainer, table) => {
    for (let day = 0; day < 7; day++) {
      table.world.pass(DAY);
      for (const mode of Array(200)
        .fill('search spawn battle daily gym duel raid trail trade market shop'.split(' '))
        .flat())
        countMove(visitBy(table.game, trainer), mode);
      countCoins(table.game, { made: 600_000, spent: 450_000 });
    }
    return host.command('host usage');
  }),
  'the log': asHost(async (host, trainer) => {
    await host.command('host event', EVENT);
    await host.command('host give', { trainer, ...PRIZE });
    await host.command('host ban', { trainer, reason: REASON, days: 30 });
    await host.command('host unban', { trainer, reason: REASON });
    await host.command('host ban', { trainer, reason: REASON });
    return host.command('host log');
  }),
};
