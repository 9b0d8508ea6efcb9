import { REST } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { pokemonCommand } from '../../commands/pokemon.ts';
import { PATIENCE } from '../../src/discord/reply.ts';
import { transfer } from '../../src/game/transfer/transfer.ts';
import { DatabaseLost } from '../../src/store/database-lost.ts';
import { catchOne, guesses, rightGuess } from '../support/moves.ts';
import { isPrivate, text } from '../support/player.ts';
import { query, rowsOf } from '../support/rows.ts';
import { openTable, withBox } from '../support/table.ts';
import { visitBy } from '../support/world.ts';

/**
 * A table whose database does whatever `trouble.read` and `trouble.commit` say, with the real call to make or not.
 * `patience` applies only once the scene is set, which a slow machine could not do within it.
 */
async function troubled({ patience: lessPatience, ...parts } = {}) {
  const [trouble, patience] = [{}, { ...PATIENCE }];
  const through = (database, name) => (argument) =>
    trouble[name] ? trouble[name](() => database[name](argument), argument) : database[name](argument);
  const wrapDatabase = (database) => ({
    ...database,
    read: through(database, 'read'),
    commit: through(database, 'commit'),
  });
  const standIn = { defersAfterMs: 0 };
  const table = await openTable({ standIn, parts: { wrapDatabase, patience, ...parts }, expectErrors: true });
  const ash = table.player();
  await catchOne(ash);
  const { message } = await ash.command('search');
  Object.assign(patience, lessPatience);
  return { table, ash, trouble, message };
}

const isOfLanguage = (keys) => Array.isArray(keys) && keys[0].startsWith('language:');

/** A player's language is still read, so that `/help` in a DM gets through. */
function stall(trouble, name) {
  const gate = new Promise((resolve) => Object.assign(trouble, { release: resolve }));
  trouble[name] = (call, argument) => (isOfLanguage(argument) ? call() : gate.then(call));
}

const fail = () => Promise.reject(new Error('disk on fire'));
const held = async (table, player) => (await table.save(player)).pokemon.length;
const QUICK = { patience: { deferAfterMs: 300, explainAfterMs: 20_000 } };
const callbacks = (table) => table.discord.requests.filter(({ path }) => path.endsWith('/callback')).length;

test.each([
  ['a failed read', 'read', fail],
  ['a failed write', 'commit', fail],
  ['a write that lands but reports failure', 'commit', (call) => call().then(fail)],
])('%s shows no success, is logged under its reference, and pays once when pressed again', async (_, name, behave) => {
  const { table, ash, trouble, message } = await troubled();
  trouble[name] = behave;
  const failed = await ash.press(message, rightGuess(message));
  expect([failed.updated, isPrivate(failed.message)]).toEqual([false, true]);
  expect(table.logs.at(-1)).toMatchObject({
    level: 'error',
    reference: text(failed.message).match(/Reference: (\w+)/)[1],
  });
  delete trouble[name];
  await ash.press(message, rightGuess(message));
  expect(await held(table, ash)).toBe(2);
});

test('a reply that Discord loses does not pay twice', async () => {
  const { table, ash, message } = await troubled();
  table.discord.stage({ loseCallback: true });
  expect((await ash.press(message, rightGuess(message))).lost).toBe(true);
  expect(text((await ash.press(message, rightGuess(message))).message)).toContain('You caught');
  expect(await held(table, ash)).toBe(2);
});

test('a stalled database is deferred in time with the default patience, and the result follows', async () => {
  const { table, ash, trouble, message } = await troubled();
  stall(trouble, 'commit');
  const before = callbacks(table);
  const pressing = ash.press(message, rightGuess(message));
  await expect.poll(() => callbacks(table)).toBe(before + 1);
  trouble.release();
  expect(await pressing).toMatchObject({ deferred: true, updated: true });
});

test("answers that were deferred together are not held to the bot's 50 requests a second", async () => {
  const { table, trouble } = await troubled(QUICK);
  const emit = vi.spyOn(REST.prototype, 'emit');
  onTestFinished(() => emit.mockRestore());
  stall(trouble, 'read');
  const before = callbacks(table);
  const asking = Promise.all(Array.from({ length: 60 }, () => table.player().command('help')));
  await expect.poll(() => callbacks(table), { timeout: 5000 }).toBe(before + 60);
  trouble.release();
  expect((await asking).filter(({ deferred, message }) => deferred && message)).toHaveLength(60);
  expect(emit.mock.calls.map(([event]) => event)).not.toContain('rateLimited');
});

test('a private answer stays private after a public deferral', async () => {
  const { table, ash, trouble } = await troubled(QUICK);
  stall(trouble, 'read');
  const before = callbacks(table);
  const asking = ash.command('transfer', { species: 'Mew', cp: 1 });
  await expect.poll(() => callbacks(table)).toBe(before + 1);
  trouble.release();
  const { followUps, message } = await asking;
  await expect.poll(() => table.discord.message(message.id)).toBeUndefined();
  expect(followUps.map((one) => [isPrivate(one), text(one)])).toEqual([[true, expect.stringContaining('never seen')]]);
});

test('a long stall is explained, and autocomplete gives up with an empty list', async () => {
  const { table, ash, trouble } = await troubled({ patience: { deferAfterMs: 300, explainAfterMs: 600 } });
  stall(trouble, 'read');
  expect((await ash.suggest('pokemon', 'pokemon', { pokemon: '' })).choices).toEqual([]);
  const { message } = await ash.command('caught');
  expect(text(message)).toContain('database is slow');
  trouble.release();
  await expect.poll(() => text(table.discord.message(message.id))).toContain('Your Pokémon');
});

test('a picture that cannot be drawn is left out, and the old one is dropped', async () => {
  let broken = false;
  const { ash, message } = await troubled({ paint: async () => (broken ? fail() : Buffer.from('png')) });
  broken = true;
  const result = (await ash.press(message, rightGuess(message))).message;
  expect([message.files.length, result.files.length, text(result)]).toEqual([
    1,
    0,
    expect.stringContaining('You caught'),
  ]);
});

test("unknown controls and a stranger's press get private notes", async () => {
  const { table, ash, message } = await troubled();
  for (const [custom_id, command] of [
    ['nonsense', 'help'],
    ['9:search:guess:::0:', 'help'],
    ['1:nothing:guess:::0:', 'help'],
    ['1:search:constructor:::0:', 'search'],
    ['1:battle:names:::0:', 'battle'],
    ['1:trail:ask-amount:::0:buy,food,900,oregon', 'trail'],
  ]) {
    const { message: note } = await ash.press(message, { ...guesses(message)[0], custom_id });
    expect([isPrivate(note), text(note)]).toEqual([true, expect.stringContaining(`expired. Use \`/${command}\``)]);
  }
  expect(isPrivate((await table.player().press(message, rightGuess(message))).message)).toBe(true);
  expect(await held(table, ash)).toBe(1);
});

test('a command that reaches a second process, or comes again after a restart, acts once', async () => {
  const { table, ash } = await withBox({ number: 1 }, { number: 1 });
  const visit = visitBy(table.game, ash);
  await transfer(visit, { species: '1', cp: 500 });
  await table.restart();
  expect(await transfer({ ...visit, game: table.game }, { species: '1', cp: 500 })).toEqual({
    refused: 'already-done',
  });
});

test('unreadable records are left untouched and reported, and other trainers play on', async () => {
  const { table, ash } = await troubled();
  await table.stop();
  await query(
    table.databasePath,
    `UPDATE keyv SET value = replace(value, '"v":1', '"v":99') WHERE key LIKE 'trainer:%' OR key LIKE 'standings:%'`,
  );
  const before = await rowsOf(table.databasePath);
  await table.restart();
  expect(text((await ash.command('search')).message)).toContain('left it untouched');
  expect(table.logs.at(-1).err.message).toContain('from a newer Tallgrass');
  expect(text((await catchOne(table.player())).message)).toContain('You caught');
  expect(await rowsOf(table.databasePath)).toEqual(
    expect.arrayContaining(before.filter(({ key }) => !key.startsWith('board:'))),
  );
});

test('past its queue the bot says that it is busy, changes nothing, and recovers', async () => {
  const { table, trouble } = await troubled({ queue: { running: 2, waiting: 2, longestWaitMs: 500 } });
  const crowd = Array.from({ length: 7 }, () => table.player());
  stall(trouble, 'read');
  const searches = crowd.map((player) => player.command('search'));
  for (const { message } of await Promise.all(searches.slice(2)))
    expect([isPrivate(message), text(message)]).toEqual([true, expect.stringContaining('busy')]);
  trouble.release();
  for (const { message } of await Promise.all(searches.slice(0, 2))) expect(guesses(message)).toHaveLength(3);
  expect((await table.save(crowd[6])).encounter).toBeNull();
  for (const player of crowd.slice(4)) expect(guesses((await player.command('search')).message)).toHaveLength(3);
});

test('one user holds only a few slots, and twenty commands at once are all answered', async () => {
  const { table, ash, trouble } = await troubled({ queue: { running: 4, waiting: 0, longestWaitMs: 0 } });
  stall(trouble, 'read');
  const flood = Array.from({ length: 20 }, () => ash.in('dm').command('search'));
  expect(text((await table.player({ place: 'dm' }).command('help')).message)).not.toContain('busy');
  trouble.release();
  for (const { message } of await Promise.all(flood)) expect(guesses(message)).toHaveLength(3);
});

test('an autocomplete that is superseded or late while it waits does no work', async () => {
  const { table, ash, trouble } = await troubled();
  const suggest = vi.spyOn(pokemonCommand, 'suggest');
  onTestFinished(() => suggest.mockRestore());
  const type = (pokemon) => ash.suggest('pokemon', 'pokemon', { pokemon });
  const fillOwnSlots = () => [1, 2, 3].map(() => ash.command('caught'));

  stall(trouble, 'read');
  const superseded = [...fillOwnSlots(), type('a'), type('ab'), type('')];
  await table.player({ place: 'dm' }).command('help');
  trouble.release();
  const choices = (await Promise.all(superseded)).slice(3).map((outcome) => outcome.choices.length);
  expect([choices, suggest.mock.calls.length]).toEqual([[0, 0, 1], 1]);

  stall(trouble, 'read');
  const commands = fillOwnSlots();
  expect((await type('')).choices).toEqual([]);
  trouble.release();
  await Promise.all(commands);
  await table.stop();
  expect(suggest).toHaveBeenCalledTimes(1);
});

test.each(['read', 'commit'])('a database that is lost at a %s is named, and nothing is called safe', async (name) => {
  const { ash, trouble, message } = await troubled();
  trouble[name] = () => Promise.reject(new DatabaseLost('game.sqlite', 'damaged'));
  const said = text((await ash.press(message, rightGuess(message))).message);
  expect(said).toContain('missing or damaged');
  expect(said).not.toContain('safe');
});
