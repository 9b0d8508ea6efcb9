import { Dex } from '@pkmn/dex';
import { expect, test } from 'vitest';
import { bundledCore } from '../../src/content/bundled.ts';
import { findSpecies } from '../../src/content/names.ts';
import { meetWild } from '../../src/engine/catching/wild.ts';
import { opportunitiesIn, planEvolutions } from '../../src/engine/collection/new-evolutions.ts';
import { seededDice } from '../../src/engine/dice.ts';
import { isInSeason, livingIn, regionGates } from '../../src/engine/regions.ts';
import { drawSpawn } from '../../src/engine/server/spawn-odds.ts';
import { spareCandy } from '../../src/engine/shop/spare-candy.ts';
import { evolutionsOf, idOf, parseId } from '../../src/engine/species.ts';
import { contentOf, errorsOf } from '../support/packs.ts';

const content = bundledCore();
const { catalog, words } = content;
const DATE = '2030-01-01';

test('every bundled evolution is one that @pkmn/dex has, and none of its links is missing', () => {
  // A sprite's name is the name that @pkmn/dex goes by.
  const factsOf = ({ sprite }) => Dex.species.get(sprite);
  const bundled = new Set(catalog.withForms.map((one) => factsOf(one).name));
  expect(bundled.size).toBe(catalog.withForms.length);
  const linksOf = (from) => evolutionsOf(catalog, from).map((into) => `${factsOf(from).name} > ${factsOf(into).name}`);
  const official = catalog.withForms
    .map(factsOf)
    .flatMap(({ name, evos = [] }) => evos.filter((next) => bundled.has(next)).map((next) => `${name} > ${next}`));
  expect(catalog.withForms.flatMap(linksOf).sort()).toEqual([...official, 'Meltan > Melmetal'].sort());
  for (const form of catalog.forms) expect(form.types).toEqual(factsOf(form).types);
});

test('the regional forms are bundled, each with a picture and a shiny one', () => {
  const counts = catalog.regions.filter(({ forms }) => forms.length > 0).map(({ name, forms }) => [name, forms.length]);
  expect(Object.fromEntries(counts)).toEqual({ Alola: 18, Galar: 19, Hisui: 17 });
  for (const { sprite } of catalog.forms) {
    for (const shiny of [false, true]) expect(content.sprites.spriteOf({ sprite, shiny }).width).toBeGreaterThan(9);
  }
});

test('searching alone opens every region, and meets every species and form', () => {
  let met = [];
  for (const _ of catalog.regions) {
    const gates = regionGates(content, new Set(met.map(({ number }) => number)).size);
    met = gates.flatMap(({ open, region }) => (open ? livingIn(region, DATE) : []));
  }
  expect(met.filter(({ form }) => !form)).toHaveLength(905);
  expect(new Set(met)).toEqual(new Set(catalog.withForms));
});

test('each name, in each language, finds its own form', () => {
  for (const form of catalog.forms) {
    const candidates = catalog.withForms.filter(({ number }) => number === form.number);
    for (const name of words.speciesNamesEverywhere(form)) expect(findSpecies(words, candidates, name)).toBe(form);
    for (const id of ['de', 'es', 'fr', 'ja', 'ko', 'pt-BR', 'zh-CN']) {
      expect(words.speciesNameIn(id, form)).not.toBe(form.name);
    }
  }
});

test.each([
  ['37', 37],
  ['Vulpix', 37],
  ['#037 Vulpix', 37],
  ['37-alola', '37-alola'],
  ['#037 Alolan Vulpix', '37-alola'],
  ['alola-vulpix', '37-alola'],
  ['アローラロコン', '37-alola'],
])('%s names %s', (typed, id) => {
  expect(idOf(findSpecies(words, catalog.withForms, typed))).toBe(id);
});

test("a long form's id is short, and reads back as itself", () => {
  const ids = ['paldea-combat', 'paldea-blaze', 'ハロウィンのすがた'].map((form) => idOf({ number: 128, form }));
  expect(new Set(ids).size).toBe(3);
  for (const id of ids) expect(id).toMatch(/^128-\w{1,6}$/);
  expect(ids.map(parseId)).toEqual(ids);
});

test("a form's three numbers are those that its species would get", () => {
  for (const form of catalog.forms) {
    for (const timesRight of [0, 4]) {
      const choicesFor = (one) => meetWild(seededDice(form.number), content, one, 0, timesRight).choices;
      expect(choicesFor(form)).toEqual(choicesFor(catalog.byNumber.get(form.number)));
    }
  }
});

test("spawns bring the forms of a server's regions, and no others", () => {
  const dice = seededDice(1);
  const formsIn = (region) =>
    new Set(Array.from({ length: 200 }, () => drawSpawn(dice, content, [region], [], DATE).form));
  expect(formsIn('Kanto')).toEqual(new Set([undefined]));
  expect(formsIn('Alola')).toEqual(new Set([undefined, 'alola']));
});

test.each([
  ['10-25', '11-02', ['2030-10-25', '2031-11-02'], ['2030-10-24', '2030-11-03']],
  ['12-20', '01-06', ['2030-12-20', '2031-01-06'], ['2030-12-19', '2031-01-07']],
  ['2030-10-25', '2030-11-02', ['2030-10-31'], ['2031-10-31']],
  ['2030-10-25', undefined, ['2040-01-01'], ['2030-10-24']],
  [undefined, '03-01', ['2030-03-01'], ['2030-03-02']],
])('from %s until %s', (from, until, within, outside) => {
  expect([...within, ...outside].filter((date) => isInSeason({ from, until }, date))).toEqual(within);
});

test("evolving many spends a species' candy once across its forms, and adds a species once", () => {
  const plan = (number, candies, ...forms) => {
    const box = forms.map((form) => ({ number, form, cp: 100, at: 0 }));
    const opportunities = opportunitiesIn(catalog, [{ number, candies, caught: true }]);
    return planEvolutions(box, opportunities).map(({ into }) => into.name);
  };
  expect(plan(52, 19, undefined, 'galar')).toEqual(['Persian']);
  expect(plan(52, 19, 'galar')).toEqual(['Perrserker']);
  expect(plan(52, 30, undefined, 'alola', 'galar')).toEqual(['Persian', 'Perrserker']);
  expect(plan(25, 30, undefined, undefined)).toEqual(['Raichu']);
});

test('the Professor leaves the candy that a form needs for a new species', () => {
  const [lot] = spareCandy(catalog, [{ number: 52, name: 'Meowth', candies: 25, caught: true }], []);
  expect(lot.count).toBe(5);
});

test("a form's problems are given with file and line", () => {
  const rows = ['25,Far Pikachu,far,Nowhere,', '26,Odd Raichu,odd,,26:none', '2000,Lone,lone,,'];
  expect(errorsOf({ 'a/species.csv': ['number,name,form,region,evolves_to', ...rows].join('\n') })).toEqual([
    expect.stringMatching(/^a\/species.csv:2: No species has the region "Nowhere"/),
    expect.stringMatching(/^a\/species.csv:3: There is no species "26:none"/),
    expect.stringMatching(/^a\/species.csv:4: This is a form of #2000, which has no row/),
  ]);
});

test('a retired species takes its forms out of play', () => {
  const { forms } = contentOf({ 'a/species.csv': 'number,retired\n52,yes' }).catalog;
  expect(catalog.forms.length - forms.length).toBe(2);
});
