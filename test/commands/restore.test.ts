// A restore brings back what was lost, and nothing that was passed on, spent or taken back.

import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/engine/calendar.ts';
import { planRestore } from '../../src/game/recovery/plan.ts';
import { restoreTrainer } from '../../src/game/recovery/restore.ts';
import { giveItem } from '../../src/game/shop/bag.ts';
import { exchange } from '../../src/modes/trade/moves/exchange.ts';
import { AREAS } from '../../src/setup.ts';
import { damage } from '../support/damage.ts';
import { giveCoins } from '../support/give.ts';
import { hostOf } from '../support/host.ts';
import { buyCheapest, sellerOf } from '../support/market.ts';
import { deleteAccount, offerGift, pickOption, pressAll } from '../support/moves.ts';
import { button, text } from '../support/player.ts';
import { query, rowsOf } from '../support/rows.ts';
import { openTable } from '../support/table.ts';
import { transferOne } from '../support/transfer.ts';

const shown = async (player, ...command) => (await player.command(...command)).message;
const claim = async (player) => pressAll(player, await shown(player, 'profile'), /^Claim/);

/** Ash has 5,000 coins, 99 spare candies, a lure, two prizes to claim and a gift when the backup is made. */
async function afterBackup() {
  const table = await openTable({ expectErrors: true });
  const [ash, misty] = ['Ash', 'Misty'].map((name) => table.player({ name }));
  const host = hostOf(table);
  const team = [150, 3, 6, 9, 12].map((number) => ({ number, cp: 2000, ...(number === 150 && { shiny: true }) }));
  const [tauros] = await table.give(ash, { number: 128, cp: 10, candies: 99 }, ...team);
  await giveCoins(table, ash, 5000);
  await table.as(ash, (turn) => giveItem(turn, 'lure'));
  const gift = await shown(host, 'host give', { trainer: ash, species: 'Ditto', cp: 5 });
  const backup = await rowsOf(table.databasePath);

  async function restore() {
    const present = await rowsOf(table.databasePath);
    const plan = await planRestore(AREAS, ash.id, [backup], () => [present], table.world.now());
    expect(await restoreTrainer(table.game, plan)).toBe(true);
    return plan;
  }
  async function holdings() {
    const { wallet, bag, pokedex, pokemon } = await table.save(ash);
    return {
      coins: wallet?.coins ?? 0,
      candies: pokedex.reduce((sum, { candies }) => sum + candies, 0),
      lures: bag?.held.lure ?? 0,
      radarSearches: bag?.searchesLeft.radar ?? 0,
      pokemon: pokemon.map(({ number }) => number).sort((a, b) => a - b),
    };
  }
  return { table, ash, misty, host, tauros, gift, restore, holdings };
}

const AT_BACKUP = { coins: 5000, candies: 99, lures: 1, radarSearches: 0, pokemon: [3, 6, 9, 12, 128, 132, 150] };
const without = (number) => AT_BACKUP.pokemon.filter((one) => one !== number);

function tradeAway({ table, ash, misty }, offer) {
  const nothing = { pokemon: [], candy: [], coins: 0 };
  const trade = { seats: [{ ...nothing, ...offer }, nothing] };
  return table.as(ash, async (turn) => exchange(trade, [turn, await turn.involve(misty)]));
}

/** What happens after the backup, and how Ash's holdings then differ from it. */
const SINCE = {
  'did nothing': [() => {}, {}],
  'traded the coins away': [(scene) => tradeAway(scene, { coins: 5000 }), { coins: 0 }],
  'traded the candy away': [
    (scene) => tradeAway(scene, { candy: [{ number: 128, name: 'Tauros', amount: 99 }] }),
    { candies: 0 },
  ],
  'traded a Pokémon to somebody who then left': [
    async ({ ash, misty, tauros }) => {
      await misty.press((await offerGift(ash, misty, tauros)).message, 'Accept');
      await deleteAccount(misty);
    },
    { pokemon: without(128) },
  ],
  'transferred a Pokémon': [
    ({ ash }) => transferOne(ash, { species: 'Tauros', cp: 10 }),
    { candies: 100, pokemon: without(128) },
  ],
  'claimed prizes': [({ ash }) => claim(ash), { coins: 5150 }],
  'sold candy': [
    async ({ ash }) => pressAll(ash, await shown(ash, 'shop'), /^Sell/, /^Sell/),
    { coins: 5099, candies: 0 },
  ],
  'had a gift taken back': [({ host, gift }) => host.press(gift, 'Take back'), { pokemon: without(132) }],
  'was given 300 coins and bought a Radar': [
    async ({ ash, host }) => {
      await host.command('host coins', { trainer: ash, amount: 300 });
      await pressAll(ash, await shown(ash, 'shop'), /Radar/, /^Buy/);
    },
    { radarSearches: 50 },
  ],
};

describe.each(Object.entries(SINCE))('a trainer who %s', (_, [act, changes]) => {
  const expected = { ...AT_BACKUP, ...changes };

  test('has just that after a restore, and after a deletion and two more', async () => {
    const scene = await afterBackup();
    await act(scene);
    await scene.restore();
    expect(await scene.holdings()).toEqual(expected);
    await deleteAccount(scene.ash);
    for (const _ of ['once', 'again']) await scene.restore();
    expect(await scene.holdings()).toEqual(expected);
  });

  test('gets no Pokémon that they parted with when their box is damaged', async () => {
    const scene = await afterBackup();
    await act(scene);
    await damage(scene.table, `box:${scene.ash.id}:%`);
    const { unaccounted } = await scene.restore();
    const { pokemon } = await scene.holdings();
    expect(expected.pokemon).toEqual(expect.arrayContaining(pokemon));
    expect(pokemon.length + unaccounted.length).toBe(AT_BACKUP.pokemon.length);
  });
});

test('a buyer keeps the Pokémon, and does not get the price back', async () => {
  const { table, ash, restore, holdings } = await afterBackup();
  await sellerOf(table, { number: 151, price: 4000 });
  await buyCheapest(ash, 151);
  expect((await restore()).withheld).toEqual({ coins: 4000 });
  expect(await holdings()).toEqual({ ...AT_BACKUP, coins: 1000, pokemon: [...AT_BACKUP.pokemon, 151] });
});

test.each([
  ['nothing else', () => {}],
  ['a deletion', ({ ash }) => deleteAccount(ash)],
  ['damage to the achievements', ({ table }) => damage(table, 'achievements:%')],
])('prizes claimed since the backup do not pay again after %s', async (_, happen) => {
  const scene = await afterBackup();
  await claim(scene.ash);
  await happen(scene);
  await scene.restore();
  scene.table.world.pass(100 * DAY);
  const home = await shown(scene.ash, 'profile');
  if (button(home, /^Claim/)) expect(text(await claim(scene.ash))).toContain('already paid');
  expect((await scene.holdings()).coins).toBe(5150);
});

test('a gift that comes back after a deletion can still be taken back', async () => {
  const { ash, host, restore, holdings } = await afterBackup();
  await deleteAccount(ash);
  await restore();
  const gifts = await shown(host, 'host gifts', { trainer: ash });
  await host.press((await pickOption(host, gifts, /Ditto/)).message, 'Take back');
  expect((await holdings()).pokemon).toEqual(without(132));
});

test('what a new start has gained is added to what the deletion took', async () => {
  const { table, ash, restore, holdings } = await afterBackup();
  await deleteAccount(ash);
  await table.give(ash, { number: 128, candies: 1 }, { number: 200 });
  await giveCoins(table, ash, 7);
  await restore();
  const pokemon = [3, 6, 9, 12, 128, 128, 132, 150, 200];
  expect(await holdings()).toEqual({ ...AT_BACKUP, coins: 5007, candies: 100, pokemon });
  expect((await table.save(ash)).trainer.speciesCaught).toBe(8);
});

test('30 days after a deletion it cannot tell, so it gives nothing and says what the backup held', async () => {
  const { table, ash, restore, holdings } = await afterBackup();
  await deleteAccount(ash);
  table.world.pass(30 * DAY);
  const { withheld, unaccounted } = await restore();
  expect([withheld, unaccounted.length]).toEqual([{ coins: 5000, 'candy:128': 99, 'item:lure': 1 }, 7]);
  expect(await holdings()).toEqual({ coins: 0, candies: 0, lures: 0, radarSearches: 0, pokemon: [] });
});

test.each(['wallet:%', 'bag:%', 'dex:%:5', 'box:%', 'trainer:%'])(
  'damage to %s alone loses nothing of a trainer who has not played since',
  async (pattern) => {
    const { table, restore, holdings } = await afterBackup();
    await damage(table, pattern);
    await restore();
    expect(await holdings()).toEqual(AT_BACKUP);
  },
);

test('a damaged wallet gets nothing back if coins may have been passed on', async () => {
  const scene = await afterBackup();
  await tradeAway(scene, { coins: 1 });
  await damage(scene.table, `wallet:${scene.ash.id}`);
  expect((await scene.restore()).withheld).toEqual({ coins: 5000 });
  expect((await scene.holdings()).coins).toBe(0);
});

test('a damaged page gives back the Pokémon that it still names', async () => {
  const { table, ash, restore, holdings } = await afterBackup();
  await transferOne(ash, { species: 'Tauros', cp: 10 });
  await table.stop();
  await query(table.databasePath, "UPDATE keyv SET value = substr(value, 2) WHERE key LIKE 'box:%'");
  await table.restart();
  await restore();
  expect((await holdings()).pokemon).toEqual(without(128));
});

test.each(['prizes:%', 'deleted-account:%'])(
  'a spoilt character in %s stops no restore, and reopens no prize',
  async (pattern) => {
    const { table, ash, restore, holdings } = await afterBackup();
    await claim(ash);
    await deleteAccount(ash);
    await table.give(ash, { number: 150 });
    await claim(ash);
    await table.stop();
    await query(table.databasePath, 'UPDATE keyv SET value = substr(value, 2) WHERE key LIKE ?', pattern);
    await table.restart();
    await restore();
    expect(text(await claim(ash))).toContain('already paid');
    expect((await holdings()).coins).toBe(5150);
  },
);
