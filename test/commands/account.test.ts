import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/engine/calendar.ts';
import { exportScreen } from '../../src/screens/profile/account.ts';
import { readerOf } from '../../src/screens/reader.ts';
import { createSetup } from '../../src/setup.ts';
import { english } from '../support/content.ts';
import { stageWild } from '../support/encounters.ts';
import { catchOne, deleteAccount, offerGift, pickOption, wrongGuess } from '../support/moves.ts';
import { button, isPrivate, text } from '../support/player.ts';
import { rowsOf } from '../support/rows.ts';
import { withBox, withPair } from '../support/table.ts';

test('a newcomer exports an empty private file, and looking around stores nothing', async () => {
  const { table, ash } = await withBox();
  for (const command of ['help', 'pokedex', 'caught', 'pokemon', 'transfer', 'team', 'gym', 'profile', 'leaderboard']) {
    expect((await ash.command(command)).message.components, command).not.toEqual([]);
  }
  const { message } = await ash.command('account export');
  expect([isPrivate(message), message.files[0].name]).toEqual([true, 'trainer.json']);
  expect(JSON.parse(message.files[0].data)).toMatchObject({ pokedex: [], pokemon: [] });
  expect(await rowsOf(table.databasePath)).toEqual([]);
});

test('the export has every activity, and deleting leaves no row that knows of the trainer', async () => {
  const { table, ash, misty, ashIds, mistyIds } = await withPair([{ number: 1 }], [{ number: 4 }]);
  const legendary = await stageWild(table, ash, { number: 150 });
  await ash.press(legendary, wrongGuess(legendary));
  await catchOne(ash);
  await ash.command('battle', { team: '1,2,3,4,5' });
  await ash.command('daily');
  await ash.command('trail');
  await ash.press((await ash.command('gym')).message, 'Challenge');
  await offerGift(ash, misty, ashIds[0]);
  await misty.command('duel', { trainer: ash });
  const activity = { id: expect.any(String) };
  expect(await table.save(ash)).toMatchObject({
    encounter: { outcome: { caughtId: expect.any(String) } },
    searches: { comebacks: [{ name: 'Mewtwo' }] },
    battle: activity,
    gym: { battle: activity },
    daily: { battle: activity },
    trail: { expedition: activity },
    trades: [activity],
    duels: [activity],
    trainer: { leaderboardServers: [table.discord.guildId] },
  });

  const traces = async () =>
    (await rowsOf(table.databasePath)).filter(
      ({ key, value }) => (key + value).includes(ash.id) || value.includes('"Ash"'),
    );
  const asked = (await ash.command('account delete')).message;
  expect((await traces()).length).toBeGreaterThan(9);
  for (const { message } of await Promise.all([1, 2].map(() => ash.press(asked, /Delete/))))
    expect(text(message)).toContain('is deleted');
  expect(await traces()).toEqual([]);
  expect((await table.save(misty)).pokemon.map(({ id }) => id)).toEqual(mistyIds);
});

test('a draft is exported, and deleted with the account', async () => {
  const { table, ash } = await withBox();
  await pickOption(ash, (await ash.command('battle')).message, /Bulbasaur/);
  expect((await table.save(ash)).draft).toHaveLength(1);
  await deleteAccount(ash);
  expect(await rowsOf(table.databasePath)).toEqual([]);
});

test('an export of more than 10 MB is gzipped, and holds the same', () => {
  const saveOf = (bytes) => ({ format: 1, pokemon: [{ id: 'x'.repeat(bytes) }, { id: 'é' }] });
  const fileOf = (bytes) => exportScreen(saveOf(bytes), readerOf('1', english, createSetup())).file;
  expect(fileOf(9_999_000).name).toBe('trainer.json');
  const { name, data } = fileOf(10_000_000);
  expect([name, data.length < 10_000_000]).toEqual(['trainer.json.gz', true]);
  expect(JSON.parse(gunzipSync(data))).toEqual(saveOf(10_000_000));
});

test.each([
  ['a catch since', ({ ash }) => catchOne(ash), 'have changed'],
  ['ten minutes', ({ table }) => table.world.pass(10 * MINUTE), 'lasts 10 minutes'],
  ['a wrong clock is put back', ({ table }) => table.world.pass(-400 * DAY), 'lasts 10 minutes'],
])('after %s, an old confirmation says why it asks again, and the new one works', async (_, meanwhile, reason) => {
  const scene = await withBox({ number: 1 });
  const { table, ash } = scene;
  const asked = (await ash.command('account delete')).message;
  await meanwhile(scene);
  const again = (await ash.press(asked, /Delete/)).message;
  expect(text(again)).toContain(reason);
  expect((await table.save(ash)).pokemon).not.toEqual([]);
  await ash.press(again, /Delete/);
  expect((await table.save(ash)).pokemon).toEqual([]);
});

test("Delete's id keeps format 1's form, and a damaged one deletes nothing", async () => {
  const { table, ash } = await withBox({ number: 1 }, { number: 1 });
  const asked = (await ash.command('account delete')).message;
  const control = button(asked, /Delete/);
  expect(control.custom_id).toBe(`1:account:delete:${ash.id}::0:${table.world.now()}.2-1`);
  await ash.press(asked, { ...control, custom_id: `1:account:delete:${ash.id}::0:x.2-1` });
  expect((await table.save(ash)).pokemon).toHaveLength(2);
});

test('an invitation puts nobody on a leaderboard, and one who was only invited is forgotten with it', async () => {
  const { table, ash, misty } = await withPair([{ number: 1 }], [{ number: 4 }]);
  const passerBy = table.player();
  for (const trainer of [misty, passerBy]) await ash.command('trade', { trainer });
  expect(text((await ash.command('leaderboard')).message)).not.toContain('Misty');
  await deleteAccount(ash);
  expect(JSON.stringify(await rowsOf(table.databasePath))).not.toContain(passerBy.id);
});

test('Cancel keeps the account, and owns up when it comes too late', async () => {
  const { table, ash } = await withBox({ number: 1 });
  const asked = (await ash.command('account delete')).message;
  expect(text((await ash.press(asked, 'Cancel')).message)).toBe('Nothing was deleted.');
  table.discord.stage({ loseCallback: true });
  await ash.press(asked, /Delete/);
  expect(text((await ash.press(asked, 'Cancel')).message)).toContain('already deleted');
  expect(text((await ash.press((await ash.command('account delete')).message, 'Cancel')).message)).toContain('Nothing');
});
