import { expect, test } from 'vitest';
import { languageFor } from '../support/content.ts';
import { button, buttons, text } from '../support/player.ts';
import { chatUntilSpawn, turnOnSpawns } from '../support/spawns.ts';
import { openTable } from '../support/table.ts';

const homeIn = (language) => languageFor(language).t('shared.open.profile');
const globeOn = (message) =>
  message.components.flatMap((row) => row.components).find((one) => one.emoji?.name === '🌐');

async function cardFor(table, locale, typed = '6') {
  const player = table.player({ locale });
  await table.give(player, { number: 6 });
  const { message } = await player.command('caught', { species: typed });
  return { player, message };
}

test.each([
  ['de', 'Glurak'],
  ['fr', 'Dracaufeu'],
  ['ja', 'リザードン'],
  ['ko', '리자몽'],
  ['zh-CN', '喷火龙'],
  ['en-GB', 'Charizard'],
  ['pl', 'Charizard'],
])('a player whose Discord is %s reads %s, with no set-up', async (locale, name) => {
  const { message } = await cardFor(await openTable(), locale);
  expect(text(message)).toContain(name);
});

test.each([
  ['es-419', 'es'],
  ['es-ES', 'es'],
  ['pt-BR', 'pt-BR'],
  ['zh-TW', 'en'],
])('%s gets the words of %s', async (locale, language) => {
  const { message } = await cardFor(await openTable(), locale);
  expect(button(message, homeIn(language))).toBeDefined();
});

test.each([
  ['transfer', 'species', { species: '' }],
  ['transfer', 'cp', { species: '6', cp: '' }],
  ['market', 'sell', { sell: '' }],
  ['market', 'species', { species: '6' }],
])('/%s suggests its %s in the reader’s language', async (command, option, typed) => {
  const { player } = await cardFor(await openTable(), 'de');
  const { choices } = await player.suggest(command, option, typed);
  expect(choices[0].name).toContain('Glurak');
});

test('a species typed in any language is understood, and suggested in the reader’s', async () => {
  const table = await openTable();
  for (const typed of ['Glurak', 'dracaufeu', 'りざーどん', 'ﾘｻﾞｰﾄﾞﾝ', '리자몽', '喷火龙']) {
    const { player, message } = await cardFor(table, 'de', typed);
    const { choices } = await player.suggest('caught', 'species', { species: typed });
    expect(text(message), typed).toContain('Glurak');
    expect(choices[0].name, typed).toContain('Glurak');
  }
});

test("an owner's own name stands as written, in every language", async () => {
  const table = await openTable({ species: '4,Salamèche\n5,Charmeleon\n6,Big Lizard\n' });
  const player = table.player({ locale: 'de' });
  await table.give(player, { number: 4 }, { number: 5 }, { number: 6 });
  const shown = text((await player.command('caught')).message);
  for (const name of ['Salamèche', 'Glutexo', 'Big Lizard']) expect(shown).toContain(name);
});

test('a language chosen from home overrules Discord’s until it is unchosen, and is exported', async () => {
  const table = await openTable();
  const { player } = await cardFor(table, 'de');
  const nameShown = async () => /Glurak|Dracaufeu/.exec(text((await player.command('caught')).message))?.[0];
  const { message: home } = await player.command('profile');
  const { message: more } = await player.press(home, home.components[2].components.at(-1));
  const { message: menu } = await player.press(more, globeOn(more));

  const { message: french } = await player.choose(menu, ['fr']);
  expect(button(french, homeIn('fr'))).toBeDefined();
  await table.restart();
  expect(await nameShown()).toBe('Dracaufeu');
  expect((await player.suggest('caught', 'species', { species: '' })).choices[0].name).toContain('Dracaufeu');
  expect((await table.save(player)).language).toBe('fr');

  await player.choose(french, ['auto']);
  expect(await nameShown()).toBe('Glurak');
});

test('registration sends the translations once, and keeps the names English', async () => {
  const table = await openTable({ translatesCommands: true });
  const search = table.discord.commands.find(({ name }) => name === 'search');
  expect(search.description).toBe(languageFor('en').t('search.command'));
  expect(search.description_localizations).toMatchObject({
    de: languageFor('de').t('search.command'),
    'es-419': languageFor('es').t('search.command'),
  });
  expect(search.description_localizations.de).not.toBe(search.description);
  await table.restart();
  expect(table.logs.filter(({ msg }) => msg.startsWith('Registered'))).toHaveLength(1);
});

test('a shared message is in the server’s language, which /settings can set, whoever presses', async () => {
  const table = await openTable();
  const ash = table.player({ name: 'Ash', manager: true, locale: 'fr' });
  const misty = table.player({ name: 'Misty', locale: 'ko' });
  await table.give(ash, { number: 6 });
  await table.give(misty, { number: 6 });
  const labelsOf = (message) => buttons(message).map(({ label }) => label);
  const declineIn = (language) => languageFor(language).t('duel.decline');

  table.discord.changeGuild({ locale: 'de' });
  expect(labelsOf((await ash.command('duel', { trainer: misty })).message)).toContain(declineIn('de'));

  const { message: settings } = await ash.command('settings');
  const { message: menu } = await ash.press(settings, globeOn(settings));
  await ash.choose(menu, ['ja']);
  expect(labelsOf((await misty.command('duel', { trainer: ash })).message)).toContain(declineIn('ja'));
  expect(text((await misty.choose(menu, ['de'])).message)).toBe(languageFor('ko').t('settings.refused.managersOnly'));
});

test('a spawn is posted in the server’s language', async () => {
  const table = await openTable();
  await turnOnSpawns(table, table.player());
  table.discord.changeGuild({ locale: 'ko' });
  const spawn = await chatUntilSpawn(table);
  expect(spawn.embeds[0].title).toMatch(/\p{Script=Hangul}/u);
  expect(spawn.embeds[0].title).not.toMatch(/[a-z]{2}/);
});

test.each([
  ['ja', /。冬まで/],
  ['de', /\. Der Winter/],
])('in %s, sentences are joined as that language joins them', async (locale, joined) => {
  const table = await openTable();
  const { message } = await table.player({ locale, place: 'dm' }).command('trail');
  expect(text(message)).toMatch(joined);
});
