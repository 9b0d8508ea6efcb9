// Slow uploads, refused pictures, AutoMod, and what Discord would misread or refuse in a screen.
import { describe, expect, test } from 'vitest';
import { sendScreen } from '../../src/discord/payload.ts';
import { PATIENCE } from '../../src/discord/reply.ts';
import { controlsOf, parseControl } from '../../src/screens/control-id.ts';
import { button as buttonOf, row } from '../../src/screens/controls.ts';
import { guesses, rightGuess } from '../support/moves.ts';
import { isPrivate, text } from '../support/player.ts';
import { openTable, withBox } from '../support/table.ts';
import { chatUntilSpawn } from './servers.ts';

describe('slow uploads', () => {
  const standIn = { defersAfterMs: 0 };

  test('the first is given up for a deferral, later ones follow one at once, and a quick one ends that', async () => {
    const table = await openTable({ standIn, parts: { slowUploadMs: undefined } });
    const ash = table.player();
    table.discord.stage({ uploadDelayMs: 3200 });
    const wild = await ash.command('search');
    expect([wild.deferred, wild.message.files.length, guesses(wild.message).length]).toEqual([true, 1, 3]);

    table.discord.stage({ uploadDelayMs: 0 });
    const caught = await ash.press(wild.message, rightGuess(wild.message));
    expect([caught.deferred, caught.updated, caught.message.files.length]).toEqual([true, true, 1]);
    await expect.poll(async () => (await ash.command('search')).deferred).toBe(false);
    expect((await table.save(ash)).pokemon).toHaveLength(1);
  });

  test('a press that makes a private message leaves the pressed one as it is', async () => {
    const patience = { ...PATIENCE, deferAfterMs: 1000 };
    const table = await openTable({ standIn, parts: { patience } });
    const spawn = await chatUntilSpawn(table);
    const ash = table.player();
    const { message: taken } = await ash.press(spawn, rightGuess(spawn));
    table.discord.stage({ uploadDelayMs: 1500 });
    const opened = await ash.press(taken, { custom_id: controlsOf('pokedex', '')('open'), type: 2, label: 'Pokédex' });
    expect([opened.deferred, opened.updated, opened.message.files.length]).toEqual([true, false, 1]);
    expect(table.discord.message(taken.id)).toBe(taken);
  });

  test('a file always follows a deferral', async () => {
    const { ash } = await withBox({ number: 1 });
    const { deferred, message } = await ash.command('account export');
    expect([deferred, isPrivate(message), message.files.length]).toEqual([true, true, 1]);
  });
});

test.each(['explicitContent', 'missingPermissions', 'tooLarge', 'invalidBody'])(
  'a picture refused with %s costs only the picture',
  async (refusal) => {
    const table = await openTable();
    const ash = table.player();
    table.discord.stage({ uploadRefusal: refusal });
    const { message: wild } = await ash.command('search');
    expect([wild.files, guesses(wild).length]).toEqual([[], 3]);
    expect(text((await ash.press(wild, rightGuess(wild))).message)).toContain('You caught');
    expect(guesses(await chatUntilSpawn(table))).toHaveLength(3);
    expect(text((await ash.command('account export')).message)).toContain('could not attach');
  },
);

describe('AutoMod', () => {
  test("a blocked screen is shown without the players' text, with the reason, and its move is made once", async () => {
    const { table, ash } = await withBox({ number: 143, cp: 500, candies: 30, nickname: 'Turnip' });
    const { message: card } = await ash.command('pokemon', { pokemon: 'Snorlax' });
    table.discord.changeGuild({ blockedWords: ['Turnip'] });
    const { message, updated } = await ash.press(card, /Power up/);
    expect([updated, message.files.length, text(message)]).toEqual([true, 1, expect.stringContaining('Snorlax')]);
    expect(message.content).toContain('AutoMod blocked a word');

    const unblocked = await withBox({ number: 143, cp: 500, candies: 30, nickname: 'Turnip' });
    await unblocked.ash.press((await unblocked.ash.command('pokemon', { pokemon: 'Snorlax' })).message, /Power up/);
    const { pokemon } = await table.save(ash);
    expect(pokemon).toEqual((await unblocked.table.save(unblocked.ash)).pokemon);
    expect(pokemon[0].cp).toBeGreaterThan(500);
  });

  test("a screen that is blocked for the game's own words gives a private note, and no error", async () => {
    const table = await openTable();
    const ash = table.player();
    const { message: wild } = await ash.command('search');
    table.discord.changeGuild({ blockedWords: ['You caught'] });
    const { message } = await ash.press(wild, rightGuess(wild));
    expect([isPrivate(message), text(message)]).toEqual([true, expect.stringContaining('AutoMod blocked that screen')]);
    expect((await table.save(ash)).pokemon).toHaveLength(1);
  });
});

async function messageFor(screen) {
  const sent = [];
  await sendScreen(screen, {}, async ({ message }) => sent.push(message));
  return sent[0];
}

test('controls that do the same get ids of their own, which mean the same', async () => {
  const id = controlsOf('pokedex', '7', { id: 'a', step: 10 })('open', 'b:1');
  const same = buttonOf(id, 'Same');
  const { components } = await messageFor({ rows: [row(same, same), row(), row(same)] });
  const ids = components.flatMap((one) => one.components.map(({ custom_id }) => custom_id));
  expect([ids[0], new Set(ids).size]).toEqual([id, 3]);
  expect(ids.map(parseControl)).toEqual([id, id, id].map(parseControl));
});

test.each([
  ['2026. 12. 30. 5명', '2026\\. 12. 30. 5명'],
  ['Tage\n30. Dez.\n31. Dez.', 'Tage\n30\\. Dez.\n31\\. Dez.'],
  ['-# 12. 30.', '-# 12\\. 30.'],
  ['> - 3. Platz', '> - 3\\. Platz'],
  ['1.000 Münzen, am 3. Tag', '1.000 Münzen, am 3. Tag'],
  ['1\\. Ash', '1\\. Ash'],
])('%j opens no numbered list', async (typed, sent) => {
  const embed = { description: typed, fields: [{ name: 'Days', value: typed }] };
  const { content, embeds } = await messageFor({ content: typed, above: embed, embed });
  const texts = embeds.flatMap(({ description, fields }) => [description, fields[0].value]);
  expect([content, ...texts]).toEqual(Array(5).fill(sent));
});
