import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DOZEN, errorsIn, errorsOf, writePacks } from '../support/packs.ts';

const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

test('every problem is given at once, with its file, its line and what to do', () => {
  const errors = errorsOf({
    'a/pack.json': '{\n"speces": "add",\n"rules": {\n"prices": { "lur": 5,\n"candy": { "rare": 1 } } } }',
    'a/seasons.json': '[\n{ "from": "01-02", "type": "Fier" }]',
    'a/species.csv': `number,name,rarity,evolves_to,picture,strenght
1001,Embit,comon,Embrak,,
1002,Embrak,,Embit,embrak.jpg,

1003,Tuft,,Embrac,,
1003,Pikachu,,,,
1004,Pikachu,,,,`,
    'a/trail/bog.json': '{\n"titel": "Bog" }',
    'a/types.json': '{ "looks": {}\n"chart": {} }',
  });
  expect(errors).toEqual(
    matching(
      /^a\/pack.json:2: The key "speces" is not known. Did you mean "species"\?$/,
      /^a\/pack.json:4: .*"lur".* Did you mean "lure"/,
      /^a\/pack.json:5: rules.prices.candy.rare: .*would let coins be made/,
      /^a\/seasons.json:2: .*"Fier". Did you mean "Fire"/,
      /^a\/species.csv:1: The column "strenght" is not known. Did you mean "strength"/,
      /^a\/species.csv:2: The rarity cannot be "comon". Did you mean "common"/,
      /^a\/species.csv:3: There is no .* file "embrak.jpg"/,
      /^a\/species.csv:3: .*loop: Embit → Embrak → Embit/,
      /^a\/species.csv:5: There is no species "Embrac". Did you mean "Embrak"/,
      /^a\/species.csv:6: The number 1003 is already on line 5/,
      /^a\/species.csv:7: The name "Pikachu" is also that of #25/,
      /^a\/trail\/bog.json:2: .*Did you mean "title"/,
      /^a\/types.json:2: A comma is missing/,
    ),
  );
});

test.each([
  [
    'a gate beyond the species before it',
    { regionGates: { Johto: 152, Hoenn: 160 } },
    /Johto would never open.* 151 or less/,
  ],
  ['a gate on every region', { regionGates: { Kanto: 1 } }, /Kanto would never open/],
  ['a gate of no region', { regionGates: { Jhoto: 5 } }, /Did you mean "Johto"/],
  ['an unknown achievement', { rewards: { achievements: { spoter: 5 } } }, /Did you mean "spotter"/],
  ['an unknown rarity', { rarityWeights: { rar: 5 } }, /Did you mean "rare"/],
  ['a number in quotes', { shinyOdds: '100' }, /rules.shinyOdds: Give a number, without quotes/],
])('%s is refused', (_, rules, pattern) => {
  expect(errorsOf({ 'a/pack.json': { rules } })).toEqual(matching(pattern));
});

test('retiring species may close a region for ever, which is refused', () => {
  const rows = Array.from({ length: 60 }, (_, at) => `${at + 1},yes`).join('\n');
  expect(errorsOf({ 'a/species.csv': `number,retired\n${rows}` })).toEqual(
    matching(/Johto would never open.* 91 or less/),
  );
});

test.each([
  ['no species', { 'a/pack.json': { species: 'replace' } }, /needs 3 species/],
  ['a file beside the packs', { 'species.csv': DOZEN }, /a folder of its own/],
  ['an older encoding', { 'a/species.csv': Buffer.from('number,name\n1001,Flabé', 'latin1') }, /csv:2: .*UTF-8/],
  ['a workbook', { 'a/species.csv': 'PK\x03\x04\0\0' }, /not a text file/],
  ['no header', { 'a/species.csv': '1001,Embit' }, /no column "number"/],
  ['an open quote', { 'a/species.csv': 'number,name\n1001,Tuft\n1002,"Embit\n1003,Cairn' }, /csv:3: A quote/],
  ['a stray comma', { 'a/species.csv': 'number,name,description\n1001,Tuft,Soft, green' }, /"green" has no heading/],
  ['a form of nothing', { 'a/species.csv': 'number,name,form\n1001,Tuft,dry' }, /has no row/],
  ['a key given twice', { 'a/pack.json': '{ "name": "A",\n"name": "B" }' }, /json:2: The key "name" is given twice/],
  ['endless brackets', { 'a/pack.json': '['.repeat(500_000) }, /too many brackets/],
  ['too many rows', { 'a/species.csv': `number,name\n${'1,A\n'.repeat(1_000_000)}` }, /csv:10002: .*10000 rows/],
])('%s is named as the cause', (_, files, pattern) => {
  expect(errorsOf(files)).toEqual(matching(pattern));
});

test('a file past its limit is refused by its size', () => {
  const folder = writePacks({ 'a/pack.json': '', 'a/species.csv': '', 'a/pictures/25.png': '' });
  for (const name of ['pack.json', 'species.csv', 'pictures/25.png']) truncateSync(join(folder, 'a', name), 2 ** 24);
  expect(errorsIn(folder)).toEqual(
    matching(/pack.json: It is over 1 MB/, /25.png: It is over 10 MB/, /csv: It is over 5 MB/),
  );
});

test('nothing outside the folder is read, by a path or by a link', () => {
  const outside = writePacks({ 'x.png': 'x', 'x.json': { name: 'Outside' }, 'trail/x.json': {} });
  const rows = ['../../b/pictures/x.png', join(outside, 'x.png'), 'link.png'].map((cell, at) => `${at + 1},${cell}`);
  const folder = writePacks({
    'a/species.csv': `number,picture\n${rows.join('\n')}`,
    'a/pictures/own.png': 'x',
    'b/pictures/x.png': 'x',
  });
  symlinkSync(join(outside, 'x.png'), join(folder, 'a/pictures/link.png'));
  symlinkSync(join(outside, 'x.json'), join(folder, 'a/pack.json'));
  symlinkSync(join(outside, 'trail'), join(folder, 'a/trail'));
  expect(errorsIn(folder)).toEqual(
    matching(
      /pack.json: It is a link/,
      /link.png: It is a link/,
      /csv:2: There is no/,
      /csv:3: There is no/,
      /trail: It is a link/,
    ),
  );
});
