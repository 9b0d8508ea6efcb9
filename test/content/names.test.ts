import pokemon from 'pokemon';
import { expect, test } from 'vitest';
import { findSpecies, nameKey, searchSpecies } from '../../src/content/names.ts';
import { bundledCatalog, speciesNamesEverywhere, words } from '../support/content.ts';

const { all, regions } = bundledCatalog;

test.each([
  [25, ['25', '#025', ' 025 ', '２５', 'PIKACHU', '#025 Pikachu (2 held)']],
  [29, ['Nidoran♀', 'nidoran ♀️', 'Nidoran(F)', 'nidoran-f', 'Nidoran female']],
  [32, ['Nidoran♂', 'nidoranm', 'Nidoran (male)']],
  [83, ['Farfetch’d', 'farfetchd']],
  [122, ['mr mime', 'MrMime']],
  [233, ['Porygon 2']],
  [669, ['flabebe']],
])('finds number %i', (number, spellings) => {
  expect(spellings.map((typed) => findSpecies(words, all, typed).number)).toEqual(spellings.map(() => number));
});

test.each([
  ['Pikachuu', ['Pikachu']],
  ['nidoran', ['Nidoran♀', 'Nidoran♂']],
  ['charm', ['Charmander', 'Charmeleon']],
])('suggests, and does not guess, for %s', (typed, expected) => {
  const { refused, suggestions } = findSpecies(words, all, typed);
  expect([refused, suggestions.slice(0, expected.length).map(({ name }) => name)]).toEqual([
    'unknown-species',
    expected,
  ]);
});

test.each(['', '???', '906', 'qqqqqqqq'])('has nothing to suggest for %j', (typed) => {
  expect(findSpecies(words, all, typed)).toMatchObject({ refused: 'unknown-species', suggestions: [] });
});

test('autocomplete puts the starts of names first', () => {
  expect(
    searchSpecies(words, all, 'mew', 'en')
      .slice(0, 2)
      .map(({ name }) => name),
  ).toEqual(['Mew', 'Mewtwo']);
  expect(
    searchSpecies(words, all, '15', 'en')
      .slice(0, 3)
      .map(({ number }) => number),
  ).toEqual([15, 150, 151]);
});

test('the bundled data has numbers 1 to 905, each found by its own name and strong against something', () => {
  expect(all.map(({ name }) => findSpecies(words, all, name).number)).toEqual(
    Array.from({ length: 905 }, (_, at) => at + 1),
  );
  expect(all.filter(({ strong }) => !strong)).toEqual([]);
  expect(regions.map(({ species }) => species.length)).toEqual([151, 100, 135, 107, 156, 72, 88, 89, 7]);
});

test.each([...pokemon.languages])('no two species fold together in %s', (language) => {
  const names = new Set(pokemon.all(language).slice(0, all.length));
  expect(new Set([...names].map(nameKey)).size).toBe(names.size);
});

test('Meltan evolves', () => {
  expect(bundledCatalog.byNumber.get(808).evolutions).toEqual([809]);
});

test('no two species fold together, within a language or across them', () => {
  const numbersByKey = new Map();
  for (const species of all) {
    for (const name of speciesNamesEverywhere(species)) {
      expect(numbersByKey.get(nameKey(name)) ?? species.number, name).toBe(species.number);
      numbersByKey.set(nameKey(name), species.number);
    }
  }
  expect(numbersByKey.size).toBeGreaterThan(5 * all.length);
});

test.each([
  ['Glurak', 6],
  ['Golurk', 623],
  ['からから', 104],
  ['ｶﾞﾗｶﾞﾗ', 105],
  ['ポリゴン2', 233],
  ['太阳伊布', 196],
  ['codigo cero', 772],
])('%s is species %i', (typed, number) => {
  expect(findSpecies(words, all, typed).number).toBe(number);
});

test('suggestions keep to the names that the player knows, while any of those fit', () => {
  const numbersFor = (typed, language) => searchSpecies(words, all, typed, language).map(({ number }) => number);
  expect(numbersFor('glu', 'de').slice(0, 3)).toEqual([4, 5, 6]);
  expect(numbersFor('chari', 'de')[0]).toBe(6);
  expect(numbersFor('charm', 'en')).not.toContain(308);
  expect(numbersFor('charm', 'fr')).toContain(308);
});
