import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { speciesOf } from '../../src/engine/species.ts';
import { manifestJsonSchema } from '../../src/packs/json-schema.ts';
import { loadPacks } from '../../src/packs/load.ts';
import { AREAS } from '../../src/setup.ts';
import { content as bundled } from '../support/content.ts';
import { contentOf, DOZEN, mossdex, writePacks } from '../support/packs.ts';

test('the shipped JSON Schema is current: run `npm run schema`', () => {
  expect(JSON.parse(readFileSync('data/pack.schema.json', 'utf8'))).toEqual(manifestJsonSchema(AREAS));
});

test('packs apply in the order of their names, and change only the rules that they give', () => {
  const { rules } = contentOf({
    '10-late/pack.json': { rules: { prices: { lure: 25 } } },
    '9-early/pack.json': { rules: { prices: { lure: 5, charm: 6 } } },
  });
  expect(rules).toEqual({ ...bundled.rules, prices: { ...bundled.rules.prices, lure: 25, charm: 6 } });
});

test('a row with a bundled number changes only the columns that it fills', () => {
  const { catalog, words } = contentOf({ 'a/species.csv': 'number,name,rarity\n1,,LEGENDARY\n4,Embit,' });
  expect(catalog.byNumber.get(1)).toEqual({ ...bundled.catalog.byNumber.get(1), rarity: 'legendary' });
  expect(words.speciesNameIn('de', catalog.byNumber.get(1))).toBe('Bisasam');
  expect(words.speciesNameIn('de', catalog.byNumber.get(4))).toBe('Embit');
});

test('a pack adds a region with its gate, league, season, forms and the evolution of an older species', () => {
  const gyms = Array.from({ length: 9 }, (_, at) => ({ id: `isle-${at}`, type: 'Ghost', team: [['Rageape', 900]] }));
  const { catalog, rules, leagues, seasons } = contentOf({
    'isle/pack.json': { rules: { regionGates: { Isle: 650 } } },
    'isle/species.csv': `number,name,type,region,evolves_to,form,from,until
979,Rageape,fighting/ghost,Isle,,,,
57,,,,Rageape,,,
194,Isle Wooper,Poison,Isle,Isle Quagsire,Isle,25-Oct,11-02
195,Isle Quagsire,,,,isle,,`,
    'isle/leagues.json': [{ region: 'Isle', gyms }],
    'isle/seasons.json': [{ from: '01-03', family: 'Rageape' }],
  });
  expect(catalog.byNumber.get(57).evolutions).toEqual([979]);
  expect(catalog.byNumber.get(979).types).toEqual(['Fighting', 'Ghost']);
  expect(catalog.byNumber.get(194)).toEqual(bundled.catalog.byNumber.get(194));
  expect(rules.regionGates).toEqual({ ...bundled.rules.regionGates, Isle: 650 });
  expect(leagues.map(({ region }) => region)).toEqual([...bundled.leagues.map(({ region }) => region), 'Isle']);
  expect(seasons).toEqual(bundled.seasons.toSpliced(1, 0, { from: '01-03', family: 979 }));
  expect(catalog.byId.get('194-isle')).toMatchObject({
    number: 194,
    form: 'isle',
    types: ['Poison'],
    strength: catalog.byNumber.get(194).strength,
    evolutions: ['195-isle'],
    from: '10-25',
    until: '11-02',
  });
});

const thousands = Array.from({ length: 4988 }, (_, at) => `${100 + at},Mote ${at},Ice,,${at % 2000 || 1},Tor${at % 3}`);

test.each([
  [12, '', 1],
  [5000, thousands.join('\n'), 4],
])('with %i creatures, the leagues and seasons are made of them alone', (count, rows, leagueCount) => {
  const { catalog, leagues, seasons, rules } = contentOf(mossdex(rows));
  expect(catalog.all).toHaveLength(count);
  expect(rules.regionGates).toEqual({});
  expect(leagues).toHaveLength(leagueCount);
  for (const { region, leaders } of leagues) {
    const members = leaders.flatMap(({ team }) => team);
    expect(members).toHaveLength(45);
    expect(members.every(({ species }) => species.region === region)).toBe(true);
    expect(members.map(({ cp }) => cp)).toEqual(members.map(({ cp }) => cp).sort((a, b) => a - b));
  }
  expect(seasons).toHaveLength(52);
  expect(seasons.every(({ type, family }) => catalog.types.includes(type) || catalog.byNumber.has(family))).toBe(true);
});

test('a retired species is in no list and no evolution, and keeps its facts', () => {
  const { catalog } = contentOf({ 'a/species.csv': 'number,retired\n26,yes' });
  expect(catalog.all.map(({ number }) => number)).not.toContain(26);
  expect(catalog.byNumber.get(25).evolutions).toEqual([]);
  expect(speciesOf(catalog, { number: 26, name: 'Raichu' })).toMatchObject({ types: ['Electric'], sprite: 'raichu' });
});

test('pictures are found by name, number or cell, in any letter case, and a sprite holds no path', () => {
  const { catalog, pictureFiles } = contentOf({
    'a/species.csv': 'number,name,picture\n1001,Mr. Moss,\n1002,Tuft,\n1003,Cairn,Old\\Stones.JPG\n1004,Wispa,',
    'a/Pictures/MR-MOSS.PNG': 'x',
    'a/Pictures/mr-moss-Shiny.webp': 'x',
    'a/Pictures/01002.jpeg': 'x',
    'a/Pictures/old/stones.jpg': 'x',
    'a/Pictures/pikachu.png': 'x',
  });
  const nameOf = (picture) => picture?.path.split('/Pictures/')[1];
  const found = [1001, 1002, 1003, 1004, 25].map((number) => {
    const { sprite } = catalog.byNumber.get(number);
    return [sprite, nameOf(pictureFiles.get(sprite)?.regular), nameOf(pictureFiles.get(sprite)?.shiny)];
  });
  expect(found).toEqual([
    ['pack:1001', 'MR-MOSS.PNG', 'mr-moss-Shiny.webp'],
    ['pack:1002', '01002.jpeg', undefined],
    ['pack:1003', 'old/stones.jpg', undefined],
    [null, undefined, undefined],
    ['pack:25', 'pikachu.png', undefined],
  ]);
});

test("a pack's themes join the trail, and one can be the default", () => {
  const trail = { 'moss/trail/Bog.json': { title: 'The Bog Road' } };
  const replaced = contentOf({ ...mossdex(), ...trail });
  expect(replaced.trailThemes.map(({ id }) => id)).toEqual(['oregon', 'bog']);
  expect(replaced.defaultTrailTheme).toBe('bog');
  expect(contentOf(trail).defaultTrailTheme).toBe('pokemon');
  expect(contentOf({ ...trail, 'moss/pack.json': { trailTheme: 'oregon' } }).defaultTrailTheme).toBe('oregon');
});

const quote = (line) => line && `"${line.replaceAll(',', '","')}"`;

test.each([
  ['semicolons under a sep line', `sep=;\n${DOZEN.replaceAll(',', ';')}`],
  ['UTF-16 with tabs', Buffer.from(`\uFEFF${DOZEN.replaceAll(',', '\t')}`, 'utf16le')],
  ['a byte order mark and CRLF', `\uFEFF${DOZEN.replaceAll('\n', '\r\n')}`],
  ['every cell in quotes', DOZEN.split('\n').map(quote).join('\n')],
  ['a title, and empty rows and columns', `My creatures,,\n,,\n${DOZEN.replaceAll('\n', ',,\n')},,,,\n`],
  [
    'other headings and figures',
    DOZEN.replace('evolves_to', 'Evolves To').replace('1200', '"1,200"').replace('11,', '11.0,'),
  ],
])('species.csv reads the same with %s', (_, text) => {
  expect(contentOf({ ...mossdex(), 'moss/species.csv': text }).catalog).toEqual(contentOf(mossdex()).catalog);
});

test('pack.json may be UTF-16, with comments and trailing commas', () => {
  const text = Buffer.from('\uFEFF{\r\n  // Cheap.\r\n  "rules": { "shinyOdds": 9, },\r\n}', 'utf16le');
  expect(contentOf({ 'a/Pack.JSON': text }).rules.shinyOdds).toBe(9);
});

test('the fingerprint follows what the packs say, and not where they are', () => {
  const fingerprintOf = (files) => loadPacks(AREAS, writePacks(files)).fingerprint;
  const first = fingerprintOf(mossdex());
  expect(fingerprintOf({ ...mossdex(), 'moss/species.csv': DOZEN.replaceAll('\n', '\r\n') })).toBe(first);
  expect(fingerprintOf(mossdex('23,Newt'))).not.toBe(first);
});
