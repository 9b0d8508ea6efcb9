import { expect, test } from 'vitest';
import { trailScreen } from '../../../src/modes/trail/screens/trail.ts';
import { themeFileSchema } from '../../../src/modes/trail/theme-file.ts';
import { themeOf, themesFrom } from '../../../src/modes/trail/themes.ts';
import { readerOf } from '../../../src/screens/reader.ts';
import { content, LANGUAGES, languageFor } from '../../support/content.ts';
import { text } from '../../support/player.ts';
import { openTable } from '../../support/table.ts';
import { playOn, pressAll, saved } from '../../support/trail.ts';
import { playOut } from './games.ts';
import { careful } from './policies.ts';
import { reader, viewOf } from './screens.ts';

const TEN_LINES = `{
  "title": "The Salt Road",
  "party": ["Amara", "Idris", "Tala"],
  "vehicle": "Salt cart",
  "animals": "Camels",
  "goods": { "food": "Dates", "medicine": "Salves" },
  "places": ["Taghaza", "Walata"],
  "goal": "Timbuktu",
  "emoji": "🐪"
}`;
const salt = themeFileSchema.parse(JSON.parse(TEN_LINES));
const withSalt = {
  ...content,
  trailThemes: themesFrom(new Map([...content.trailThemes.map(({ id, file }) => [id, file]), ['salt', salt]])),
  defaultTrailTheme: 'salt',
};

test('a theme of ten lines can be the default, and is played to its end', async () => {
  const table = await openTable();
  table.game.content = withSalt;
  const ada = table.player();
  const { message } = await ada.command('trail');
  expect(text(message)).toMatch(/The Salt Road.*Timbuktu.*Amara.*Idris.*Tala.*Traveller 4/s);
  const road = await pressAll(ada, message, 'Banker', /^Buy the load/, 'Set out');
  expect(text(road)).toMatch(/Taghaza.*4×\sCamels.*3×\sSalves/s);
  expect(text(await playOn(table, ada, road))).toContain('You reached Timbuktu!');
  expect(await saved(table, ada)).toMatchObject({ theme: 'salt', ending: { fate: 'arrived' } });
});

test.each(LANGUAGES)('what a theme leaves out is neutral in $id', ({ id }) => {
  const translated = readerOf(reader.id, languageFor(id), reader.setup);
  const bundledWords = content.trailThemes.flatMap(({ file }) => {
    const { goal, places, party } = file.translations[id] ?? file;
    return [goal, places[0], party[0]];
  });
  function afterAction(game, theme) {
    const { embed, picture } = trailScreen(viewOf(game, theme), translated, 'alone');
    const shown = [embed.title, embed.description, picture?.alt].join('\n');
    expect(shown).not.toMatch(/undefined|[{}]|Tauros|\box(en)?\b/);
    expect(bundledWords.filter((word) => shown.includes(word))).toEqual([]);
  }
  playOut(careful, 0, { afterAction, theme: { ...themesFrom(new Map())[0], pokemon: false } });
});

test('a save whose theme has gone opens in the default', () => {
  expect(themeOf({ content: withSalt }, 'gone').id).toBe('salt');
  expect(themeOf({ content }, 'salt').id).toBe('pokemon');
});

test('a file is told all its faulty messages at once', () => {
  const { error } = themeFileSchema.safeParse({
    messages: { intor: 'Hello', arrived: 'Welcome to {town}', 'events.well.title': 'A well' },
    events: [{ id: 'well', emoji: '💧', options: [{}] }],
    translations: { de: { messages: { intro: 'Auf nach {goal' } } },
  });
  expect(error.issues.map(({ path }) => path.join(' '))).toEqual([
    'messages intor',
    'messages arrived',
    'translations de messages intro',
    'messages events.well.text',
  ]);
});
