// tallgrass restore-player, as an owner runs it, on whichever database `newEnv` names.

import { expect, it } from 'vitest';
import { spendCoins } from '../../src/game/coins/coins.ts';
import { planRestore } from '../../src/game/recovery/plan.ts';
import { restoreTrainer } from '../../src/game/recovery/restore.ts';
import { AREAS } from '../../src/setup.ts';
import { openSaved } from '../../src/store/backup/export-file.ts';
import { scanDatabase } from '../../src/store/open.ts';
import { contents, openStore, put } from '../store/suite.ts';
import { giveCoins } from '../support/give.ts';
import { buyCheapest, list } from '../support/market.ts';
import { catchOne, deleteAccount, offer, openTradeWith, pressAll } from '../support/moves.ts';
import { text } from '../support/player.ts';
import { openTable, scratchFolder } from '../support/table.ts';
import { transferOne } from '../support/transfer.ts';
import { expectRefusal, tallgrass } from './running.ts';

export function testRestoringAPlayer(newEnv) {
  /** Ash has five Pokémon, 40 coins and a place on the board when the backup is made. */
  async function afterBackup() {
    const folder = scratchFolder();
    const table = await openTable({ folder, env: await newEnv(), expectErrors: true });
    const env = { DATABASE_URL: table.databaseUrl };
    const [ash, misty] = ['Ash', 'Misty'].map((name) => table.player({ name }));
    const ids = await table.give(ash, ...[1, 4, 7, 25, 150].map((number) => ({ number, cp: 100 + number })));
    await table.give(misty, { number: 120 });
    await giveCoins(table, ash, 40);
    await ash.command('leaderboard');
    await tallgrass(['backup', 'saved'], { folder, env });
    const restore = (input, id = ash.id) => tallgrass(['restore-player', id, 'saved'], { folder, env, input });
    async function restoreStopped(answer = 'yes') {
      await table.stop();
      const result = await restore(`${answer}\n`);
      expect(result).toMatchObject({ code: 0, output: expect.stringContaining('Restored.') });
      await table.restart();
      return result.output;
    }
    const held = async (player) => (await table.save(player)).pokemon.map(({ number }) => number).sort((a, b) => a - b);
    return { table, folder, ash, misty, ids, restore, restoreStopped, held };
  }

  it('brings a deleted trainer back, and onto their board, without the Pokémon that changed hands', async () => {
    const { table, ash, misty, ids, restoreStopped, held } = await afterBackup();
    const { message: offered } = await offer(ash, await openTradeWith(ash, misty), ids[0]);
    await pressAll(misty, await pressAll(ash, offered, 'Accept'), 'Accept');
    await list(ash, ids[1], 10);
    await giveCoins(table, misty, 10);
    await buyCheapest(misty, 4);
    // One that its new trainer could still bring back by Undo, and one on sale again, are theirs too.
    await transferOne(misty, { species: 'Bulbasaur', cp: 101 });
    await list(misty, ids[1], 99);
    const { coins } = (await table.save(ash)).wallet;
    expect(coins).toBeGreaterThan(40);
    await deleteAccount(ash);
    expect(await held(misty)).toEqual([120]);
    expect(text((await misty.command('leaderboard')).message)).not.toContain('Ash');

    const output = await restoreStopped();
    expect(output).toContain('Brought back: 3 (Mewtwo CP 250, Pikachu CP 125, Squirtle CP 107)');
    expect(output).toContain('left there: 2 (Charmander CP 104, Bulbasaur CP 101)');
    // The 40 of the backup, and what the sale paid.
    expect(output).toContain(`Coins: 0 now, ${coins} afterwards`);
    expect(await held(ash)).toEqual([7, 25, 150]);
    expect((await table.save(ash)).wallet.coins).toBe(coins);
    expect(text((await misty.command('leaderboard')).message)).toContain('Ash');

    await deleteAccount(ash);
    expect(JSON.stringify(await contents(table.databaseUrl))).not.toContain(ash.id);
  });

  it('keeps what was obtained since, and doubles nothing that is listed or could be undone', async () => {
    const { table, ash, ids, restoreStopped, held } = await afterBackup();
    await table.give(ash, { number: 133 });
    await list(ash, ids[2], 10);
    const { message: sent } = await transferOne(ash, { species: 'Pikachu', cp: 125 });
    await giveCoins(table, ash, 60);
    expect(await held(ash)).toEqual([1, 4, 133, 150]);

    for (const _ of ['once', 'again']) await restoreStopped();
    await ash.press(sent, 'Undo');
    const save = await table.save(ash);
    expect(await held(ash)).toEqual([1, 4, 25, 133, 150]);
    expect(save.market.listings).toHaveLength(1);
    expect(save.wallet.coins).toBe(100);
    expect([save.trainer.speciesCaught, save.pokedex.length]).toEqual([6, 6]);
    expect(text((await ash.command('leaderboard')).message).match(/Ash/g)).toHaveLength(1);
  });

  it('names what it withholds, and brings back a transferred Pokémon only if the host says all', async () => {
    const { table, ash, restoreStopped, held } = await afterBackup();
    const { message: sent } = await transferOne(ash, { species: 'Pikachu', cp: 125 });
    await table.as(ash, (turn) => spendCoins(turn, 'shop', 30));
    const output = await restoreStopped();
    expect(output).toContain('The backup held 5 Pokémon, and 40 coins.');
    expect(output).toContain('so not brought back: 1 (Pikachu CP 125)');
    expect(output).toContain('so not brought back: 30 coins');
    expect(await held(ash)).toEqual([1, 4, 7, 150]);

    await restoreStopped('all');
    await ash.press(sent, 'Undo');
    expect(await held(ash)).toEqual([1, 4, 7, 25, 150]);
    expect((await table.save(ash)).wallet.coins).toBe(10);
  });

  it('mends a trainer whose records cannot be read', async () => {
    const { table, ash, restoreStopped, held } = await afterBackup();
    await table.stop();
    const { database } = await openStore(table.databaseUrl);
    await put(
      database,
      Object.fromEntries(['trainer:#', 'box:#:0', 'stall:#'].map((key) => [key.replace('#', ash.id), '{'])),
    );
    await database.close();
    expect(await restoreStopped()).toMatch(/Unreadable now.*box:.*stall:.*trainer:/);
    expect(await held(ash)).toEqual([1, 4, 7, 25, 150]);
    expect(await table.save(ash)).not.toHaveProperty('unreadable');
    expect(text((await catchOne(ash)).message)).toContain('You caught');
  });

  it('asks first, and says what is wrong with a bad request', async () => {
    const { table, ash, restore } = await afterBackup();
    await deleteAccount(ash);
    await table.stop();
    const before = await contents(table.databaseUrl);
    for (const input of ['no\n', '']) expectRefusal(await restore(input), /Type yes to restore/, /Nothing was changed/);
    expectRefusal(await restore('yes\n', '100000000000000009'), /has no trainer/, /another backup/);
    expectRefusal(await restore('yes\n', 'Ash'), /17 to 20 digits/, /restore-player <Discord user id>/);
    expect(await contents(table.databaseUrl)).toEqual(before);
  });

  it('changes nothing if the trainer has played since the plan was shown', async () => {
    const { table, folder, ash, ids, held } = await afterBackup();
    const plan = await planRestore(
      AREAS,
      ash.id,
      await openSaved(`${folder}/saved`),
      () => scanDatabase(table.databaseUrl),
      table.world.now(),
    );
    await list(ash, ids[0], 10);
    expect(await restoreTrainer(table.game, plan)).toBe(false);
    expect(await held(ash)).toEqual([4, 7, 25, 150]);
  });
}
