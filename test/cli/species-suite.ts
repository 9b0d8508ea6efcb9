// Starting with other species, on whichever database `newEnv` names.
import { expect, it } from 'vitest';
import { recentPrices } from '../../src/modes/market/moves/prices.ts';
import { readSupplies } from '../../src/modes/market/moves/supply.ts';
import { openDatabase } from '../../src/store/open.ts';
import { contents } from '../store/suite.ts';
import { giveCoins } from '../support/give.ts';
import { askToBuy, buyCheapest, list } from '../support/market.ts';
import { deleteAccount, offer, openTradeWith, pressAll } from '../support/moves.ts';
import { text } from '../support/player.ts';
import { openTable, scratchFolder } from '../support/table.ts';
import { expectRefusal, tallgrass } from './running.ts';

const fileWith = (rows) => ({ species: `1,Bulbasaur\n4,Charmander\n7,Squirtle\n${rows}` });
const WUBBLE = fileWith('150,Wubble');
const BUNDLED = {};
const codeIn = (message) => /CONFIRM_SPECIES_CHANGE=(\w+)/.exec(message)[1];
const refusalOf = (starting) =>
  starting.then(
    () => 'It started',
    ({ message }) => message,
  );

async function store(url, key, value) {
  const database = await openDatabase(url);
  await database.commit({ writes: new Map([[key, value]]), reads: new Map(), locks: [] });
  await database.close();
}

export function testChangingSpecies(newEnv) {
  /** Ash holds four of 150, which is Wubble. */
  async function withWubble(options) {
    const [folder, env] = [scratchFolder(), await newEnv()];
    const table = await openTable({ ...WUBBLE, folder, env, ...options });
    const [ash, misty] = ['Ash', 'Misty'].map((name) => table.player({ name }));
    const ids = await table.give(ash, ...[150, 150, 150, 150, 1].map((number) => ({ number })));
    await giveCoins(table, misty, 100);
    const run = (args, more, input) =>
      tallgrass(args, { folder, env: { DATABASE_URL: table.databaseUrl, ...more }, input });
    async function confirm(next) {
      env.CONFIRM_SPECIES_CHANGE = codeIn(await refusalOf(table.restart(next)));
      await table.restart(next);
    }
    return { table, folder, ash, misty, ids, run, confirm };
  }

  it.each(['remembered', 'missing', 'damaged'])(
    'refuses to change a species that was seen, and writes nothing, when the record is %s',
    async (record) => {
      const { table, ash, ids, run } = await withWubble({ expectErrors: record === 'damaged' });
      await list(ash, ids[0], 2);
      await table.stop();
      if (record !== 'remembered') await store(table.databaseUrl, 'species:all', record === 'missing' ? null : '{"v":');
      const before = await contents(table.databaseUrl);
      const refusal = await refusalOf(table.restart(BUNDLED));
      expect(refusal).toMatch(/others: #150 Wubble into Mewtwo\.\n.*give the file back.*\n.*CONFIRM_SPECIES_CHANGE=/);
      expect((await run(['doctor'])).output).toContain(`✗ Species: ${refusal.replaceAll('\n', ' ')}`);
      expect((await run(['doctor', 'species.txt'])).output).toContain('✓ Species: They agree with the saves');
      expect(await contents(table.databaseUrl)).toEqual(before);

      await table.restart(WUBBLE);
      expect(await readSupplies(table.game, table.game.catalog.all, null)).toMatchObject([{ count: 1 }]);
    },
  );

  it('asks nothing about species that are added, left out, respelled, translated or unseen, and forgets none', async () => {
    const { table } = await withWubble();
    await table.restart(fileWith('150,WUBBEL\n151,Gloop'));
    await table.restart({ species: '1,Bisasam\n4,Embit\n151,Mew' });
    expect(await refusalOf(table.restart(BUNDLED))).toContain('others: #150 Wubble into Mewtwo.');
  });

  it('takes a confirmation for that one change, once', async () => {
    const { table, ash, confirm } = await withWubble();
    await confirm(BUNDLED);
    const warnings = table.logs.filter(({ level }) => level === 'warn').map(({ msg }) => msg);
    expect(warnings).toContainEqual(expect.stringContaining('#150 Wubble into Mewtwo'));
    await table.restart(BUNDLED);
    expect(await refusalOf(table.restart(WUBBLE))).toContain('#150 Mewtwo into Wubble');

    // With nobody left who has seen it, the change back needs no code, and the first code is still set.
    await table.restart(BUNDLED);
    await deleteAccount(ash);
    await table.restart(WUBBLE);
    await table.give(ash, { number: 150 });
    expect(await refusalOf(table.restart(BUNDLED))).toContain('#150 Wubble into Mewtwo');
  });

  it('keeps every Pokémon through a confirmed change, and ends the listings, prices and trades of that species', async () => {
    const { table, ash, misty, ids, confirm } = await withWubble();
    for (const id of [ids[0], ids[1], ids[4]]) await list(ash, id, 2);
    await buyCheapest(misty, 150);
    const question = await askToBuy(misty, 150);
    const trade = await pressAll(ash, (await offer(ash, await openTradeWith(ash, misty), ids[2])).message, 'Accept');
    await confirm(BUNDLED);

    const supplies = await readSupplies(table.game, table.game.catalog.all, null);
    expect(supplies.map(({ species }) => species.name)).toEqual(['Bulbasaur']);
    expect(await recentPrices(table.game, 150)).toEqual([]);
    await misty.press(question, /^Buy for/);
    expect(text((await misty.press(trade, 'Accept')).message)).toMatch(/cancelled/i);
    expect(text((await ash.command('market')).message)).toMatch(/back in your box/);
    const held = async (player) => (await table.save(player)).pokemon.map(({ number }) => number);
    expect([await held(ash), await held(misty)]).toEqual([[150, 150, 150], [150]]);
  });

  it('restores no Pokémon as another species unless that is confirmed', async () => {
    const { table, ash, run } = await withWubble();
    await run(['backup', 'saved']);
    await deleteAccount(ash);
    await table.restart(BUNDLED);
    await table.stop();
    const restore = (env) => run(['restore-player', ash.id, 'saved'], env, 'yes\n');
    const before = await contents(table.databaseUrl);
    const refused = await restore();
    expectRefusal(refused, /#150 Wubble into Mewtwo/, /CONFIRM_SPECIES_CHANGE=/);
    expect(await contents(table.databaseUrl)).toEqual(before);
    expect((await restore({ CONFIRM_SPECIES_CHANGE: codeIn(refused.output) })).output).toContain('Restored.');
  });

  it('imports into a database that was only started, and keeps the meanings of what it imports', async () => {
    const { folder, run } = await withWubble();
    await run(['backup', 'saved']);
    const other = await openTable({ env: await newEnv() });
    await other.stop();
    const imported = await tallgrass(['import', 'saved'], { folder, env: { DATABASE_URL: other.databaseUrl } });
    expect(imported.code).toBe(0);
    expect(await refusalOf(other.restart(BUNDLED))).toContain('#150 Wubble into Mewtwo');
  });
}
