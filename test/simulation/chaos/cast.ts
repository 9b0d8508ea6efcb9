// Who plays, and what they start with.

import { between, chance, pick } from '../../../src/engine/dice.ts';
import { giveItem } from '../../../src/game/shop/bag.ts';
import { giveCoins } from '../../support/give.ts';
import { hostOf } from '../../support/host.ts';
import { giveBadges, KANTO_WINNERS } from '../../support/leagues.ts';
import { stockStall } from '../../support/market.ts';

/** Their names are the longest that Discord allows, and all markdown. */
const MARKS = ['*', '_', '@', '|'];

async function stock(dice, table, player) {
  const { all, forms } = table.game.catalog;
  const one = () => ({
    number: pick(dice, all).number,
    cp: between(dice, 1000, 3000),
    candies: 12,
    nickname: '*'.repeat(20),
    ...(chance(dice, 0.2) && { shiny: true }),
  });
  // A bulk transfer spares the nicknamed, so it needs some duplicates that have no nickname.
  const duplicate = () => ({ number: all[0].number, cp: between(dice, 10, 900), candies: 3 });
  await table.give(player, ...Array.from({ length: 60 }, one), ...Array.from({ length: 8 }, duplicate));
  await table.give(player, ...forms.slice(0, 6).map(({ number, form }) => ({ number, form, candies: 12 })));
  await giveCoins(table, player, 1000);
  await table.as(player, (turn) => giveItem(turn, 'lure'));
  // Errands list other species, so that a buyer finds the listing that is meant.
  const listings = all.slice(-5).map(({ number }) => ({ number, price: between(dice, 11, 60), nickname: 'Sparky' }));
  await table.as(player, (turn) => stockStall(turn, listings));
}

/** The team is the same for every seed, and so is its win. */
async function makeContender(table, player) {
  const { all, byNumber } = table.game.catalog;
  const winners = KANTO_WINNERS.map((one, at) => (byNumber.has(one.number) ? one : { ...one, number: all[at].number }));
  const team = await table.give(player, ...winners);
  await table.as(player, async ({ trainer }) => void Object.assign(trainer, { team }));
  await giveBadges(table, player, 'Kanto', 8);
}

/** `locales` are those of the four players' Discord. The first of them manages the server. */
export async function gatherCast(dice, table, locales) {
  const players = MARKS.map((mark, at) =>
    table.player({ name: mark.repeat(32), manager: at === 0, id: `1844674407370955161${at}`, locale: locales[at] }),
  );
  for (const player of players) await stock(dice, table, player);
  await makeContender(table, players[0]);
  // So many species open a second region and its league.
  await table.give(players[2], ...table.game.catalog.all.slice(151, 260).map(({ number }) => ({ number, cp: 2000 })));
  return { players, manager: players[0], host: hostOf(table), newcomer: table.player({ name: 'Newcomer' }) };
}
