import { expect, test } from 'vitest';
import { decode } from '../../src/store/record-kind.ts';
import { serverSettings } from '../../src/store/records/server.ts';
import { catchOne, guesses, rightGuess } from '../support/moves.ts';
import { isPrivate, selects, text } from '../support/player.ts';
import { openTable } from '../support/table.ts';

async function withReplies(mode) {
  const table = await openTable();
  const ash = table.player({ name: 'Ash', manager: true });
  const { message: settings } = await ash.command('settings');
  await ash.choose(settings, [mode], /Who sees/);
  return { table, ash, settings };
}

test.each([
  ['public', { search: false, battle: false, caught: false, pokedex: false, profile: false, help: true }],
  ['mixed', { search: false, battle: false, caught: true, pokedex: true, profile: true, help: true }],
  ['private', { search: true, battle: true, caught: true, pokedex: true, profile: true, help: true }],
])('with %s replies, each command has its audience', async (mode, wanted) => {
  const { table, ash } = await withReplies(mode);
  await table.give(ash, { number: 1 });
  const seen = {};
  for (const name of Object.keys(wanted)) seen[name] = isPrivate((await ash.command(name)).message);
  expect(seen).toEqual(wanted);
});

test('with mixed replies, a look-up leaves a public catch as it is, and play from there is public again', async () => {
  const { table, ash } = await withReplies('mixed');
  const caught = await catchOne(ash);
  expect([caught.updated, isPrivate(caught.message)]).toEqual([true, false]);

  const home = await ash.press(caught.message, 'Home');
  expect([home.updated, isPrivate(home.message)]).toEqual([false, true]);
  expect(text(table.discord.message(caught.message.id))).toContain('You caught');

  const search = await ash.press(home.message, /^Search/);
  expect([search.updated, isPrivate(search.message), guesses(search.message).length]).toEqual([false, false, 3]);
  const second = await ash.press(search.message, rightGuess(search.message));
  expect((await ash.press(second.message, 'Search again')).updated).toBe(true);
  expect((await ash.press(home.message, 'Pokédex')).updated).toBe(true);
});

test("format 1's button changes nothing, and its stored choice is kept", async () => {
  const { ash, settings } = await withReplies('mixed');
  const { message } = await ash.press(settings, { type: 2, custom_id: '1:settings:replies:::0:private' });
  expect(text(message)).toContain('has expired. Use `/settings`');
  const { options } = selects((await ash.command('settings')).message).find(({ placeholder }) =>
    placeholder.includes('Who sees'),
  );
  expect(options.find((option) => option.default).value).toBe('mixed');

  const older = { playChannels: ['1'], spawnChannels: ['2'], spawnRate: 'often', problems: {} };
  const opened = (publicReplies) =>
    decode(serverSettings, '1', JSON.stringify({ v: 1, value: { ...older, publicReplies } }));
  expect([opened(true), opened(false)]).toMatchObject([
    { ...older, replies: 'public' },
    { ...older, replies: 'private' },
  ]);
});
