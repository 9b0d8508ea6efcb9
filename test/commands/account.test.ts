import { expect, test } from 'vitest';
import { DAY } from '../../src/engine/calendar.ts';
import { catchOne, offerGift } from '../support/moves.ts';
import { isPrivate, text } from '../support/player.ts';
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
  await catchOne(ash);
  await ash.command('battle', { team: '1,2,3,4,5' });
  await ash.command('daily');
  await ash.command('trail');
  await ash.press((await ash.command('gym')).message, 'Challenge');
  await offerGift(ash, misty, ashIds[0]);
  await misty.command('duel', { trainer: ash });
  const some = expect.objectContaining({});
  expect(await table.save(ash)).toMatchObject({
    battle: some,
    gym: some,
    daily: some,
    trail: some,
    trades: [some],
    duels: [some],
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

test.each([
  ['a catch since', ({ ash }) => catchOne(ash)],
  ['a day gone by', ({ table }) => table.world.pass(DAY)],
])('after %s, an old confirmation asks again', async (_, meanwhile) => {
  const scene = await withBox({ number: 1 });
  const asked = (await scene.ash.command('account delete')).message;
  await meanwhile(scene);
  expect(text((await scene.ash.press(asked, /Delete/)).message)).toContain('for good?');
  expect((await scene.table.save(scene.ash)).pokemon).not.toEqual([]);
});

test('an invitation puts nobody on a leaderboard, and one who was only invited is forgotten with it', async () => {
  const { table, ash, misty } = await withPair([{ number: 1 }], [{ number: 4 }]);
  const passerBy = table.player();
  for (const trainer of [misty, passerBy]) await ash.command('trade', { trainer });
  expect(text((await ash.command('leaderboard')).message)).not.toContain('Misty');
  await ash.press((await ash.command('account delete')).message, /Delete/);
  expect(JSON.stringify(await rowsOf(table.databasePath))).not.toContain(passerBy.id);
});

test('Cancel keeps the account, and owns up when it comes too late', async () => {
  const { table, ash } = await withBox({ number: 1 });
  const asked = (await ash.command('account delete')).message;
  expect(text((await ash.press(asked, 'Cancel')).message)).toBe('Nothing was deleted.');
  table.discord.loseNextCallback();
  await ash.press(asked, /Delete/);
  expect(text((await ash.press(asked, 'Cancel')).message)).toContain('is deleted');
  expect(text((await ash.press((await ash.command('account delete')).message, 'Cancel')).message)).toContain('Nothing');
});
