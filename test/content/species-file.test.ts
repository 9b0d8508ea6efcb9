import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseSpecies, readSpeciesFile } from '../../src/content/species-file.ts';
import { scratchFolder } from '../support/table.ts';

const parse = (text) => parseSpecies(Buffer.from(text), 'The file').all;
const brief = (text) => parse(text).map(({ number, name, types, strong }) => [number, name, types.join('/'), strong]);

const ROWS = [
  ['4', 'Charmander', 'Fire', 'Ice'],
  ['122', 'Mr. Mime', 'Psychic', 'Fighting'],
  ['669', 'Flabébé', 'Fairy', 'Dragon'],
];
const table = (separator, end = '\n', rows = ROWS) => rows.map((row) => row.join(separator)).join(end);
const CSV = table(',');
const columns = (...order) =>
  table(
    ',',
    '\n',
    ROWS.map((row) => order.map((at) => row[at] ?? '')),
  );

test.each(
  Object.entries({
    commas: CSV,
    'semicolons and CRLF': table(';', '\r\n'),
    'tabs and CR': table('\t', '\r'),
    bars: table(' | '),
    spaces: table(' '),
    'aligned spaces': table('    '),
    quotes: table(
      ',',
      '\n',
      ROWS.map((row) => row.map((cell) => `"${cell}"`)),
    ),
    'upper case': CSV.toUpperCase(),
    'lower case': CSV.toLowerCase(),
    'rows in another order': table(',', '\n', ROWS.toReversed()),
    'a title, a header and empty rows': `My 3 favourites\n\nindex,name,type,strong\n,,,\n${table(',', '\n\n')}\n,,,\n`,
    'a title that starts with a number': `151 of the best\n${CSV}`,
    'columns in the order of a header': `Strong,Name,Notes,No.,Type\n${columns(3, 1, 2, 0, 2)}`,
    'the name first': columns(1, 0, 2, 3),
    'empty columns': columns(9, 0, 1, 9, 2, 3, 9),
    'no strong column': columns(0, 1, 2),
    'two columns': '004 Charmander\n122 Mr. Mime\n669 Flabébé\n',
    'two columns under a title': 'Pokédex list\n#004 - Charmander\n#122 - Mr. Mime\n#669 - Flabébé',
    'two columns saved by a spreadsheet': '"004 Charmander",\n122 Mr. Mime,\n669 Flab?b?,',
    'right-aligned numbers': '#  4 Charmander\n#122 Mr. Mime\n#669 Flabébé',
    'numbers in other dresses': '004.Charmander\nNo. 122 Mr. Mime\n669-Flabébé',
    'two columns, the name first': 'Charmander 4\nMr. Mime 122\nFlabébé 669',
    'a title like a header': `Pokemon Index\n${table(' ')}`,
    'an ordinal in the title': `1st Generation\n${table(' ')}`,
    colons: table(':'),
    'other headings': `Name,Types,Beats,Pokedex #\n${columns(1, 2, 3, 0)}`,
    'two types in a cell, and blanks spelt out':
      '4,Charmander,Fire,-\n122,Mr. Mime,psychic/fairy,none\n669,Flabébé,N/A,n/a',
    'big-endian UTF-16 with no mark': Buffer.from(CSV, 'utf16le').swap16(),
    'a byte order mark': `\ufeff${CSV}`,
    'decomposed accents': CSV.normalize('NFD'),
    'Windows-1252': Buffer.from(CSV, 'latin1'),
    'UTF-16': Buffer.from(`\ufeff${CSV}`, 'utf16le'),
    'big-endian UTF-16': Buffer.from(`\ufeff${CSV}`, 'utf16le').swap16(),
    'UTF-16 with no mark': Buffer.from(CSV, 'utf16le'),
  }),
)('reads %s', (_, text) => {
  expect(brief(text)).toEqual([
    [4, 'Charmander', 'Fire', 'Ice'],
    [122, 'Mr. Mime', 'Psychic/Fairy', 'Fighting'],
    [669, 'Flabébé', 'Fairy', 'Dragon'],
  ]);
});

test('only a species with a bundled number and much the same name borrows bundled data', () => {
  const [bulbasaur, ivysaur, stranger, nidoran] = parse(
    '1,Bulbasaur,Water,Fire\n2,Ivysuar\n3,Gloop,Cosmic\n29,Nidoran(m)',
  );
  expect(bulbasaur).toMatchObject({ types: ['Water'], strong: 'Fire', sprite: 'bulbasaur', evolutions: [2] });
  expect(ivysaur).toMatchObject({ name: 'Ivysuar', types: ['Grass', 'Poison'], strong: 'Ground', evolutions: [] });
  expect(stranger).toMatchObject({ types: ['Cosmic'], strong: null, sprite: null });
  expect(nidoran).toMatchObject({ name: 'Nidoran(m)', sprite: 'nidoran-f' });
});

test.each(['index name type strong\n1 Foo Bar Sound Light', 'index,name,type,strength\n1,Foo Bar,Sound,Light'])(
  'a header marks out made-up types in %j',
  (text) => {
    expect(brief(text)).toEqual([[1, 'Foo Bar', 'Sound', 'Light']]);
  },
);

test('a title that starts with a count is no species', () => {
  expect(parse('151 Original Pokemon\n001 Bulbasaur\n151 Mew').map(({ name }) => name)).toEqual(['Bulbasaur', 'Mew']);
});

test('the two Nidoran survive an encoding that has no ♀ or ♂', () => {
  expect(parse('29 Nidoran?\n32 Nidoran').map(({ name }) => name)).toEqual(['Nidoran♀', 'Nidoran♂']);
});

test.each([
  [`${CSV}\nseven,Squirtle,Water,Fire`, 'line 4: "seven" is not a number'],
  [`seven,Squirtle,Water,Fire\n${CSV}`, 'line 1: "seven" is not a number'],
  ['Bulbasaur\n002 Ivysaur', 'line 1:'],
  [`${CSV}\n\n0,Zero`, 'line 5: "0" is not a number'],
  [`${CSV}\n7,,Water`, 'line 4: the name is missing'],
  [`${CSV}\n7,${'x'.repeat(33)}`, 'line 4: the name is longer than 32'],
  [`${CSV}\n7,Squirtle,Water,Fire,Oops`, 'line 4: there is a column too many'],
  [`${CSV}\n7,Squirtle,44,Fire`, 'line 4: "44" is not a type'],
  [`${CSV}\n7,"Squirtle,Water,Fire`, 'line 4:'],
  [`${CSV}\n004,Other`, 'line 4: the number 4 is already on line 1'],
  [`${CSV}\n7,CHARMANDER`, 'line 4: the name "Charmander" is already on line 1'],
  ['index,name,type,strong\nx,Foo,Sound,Light\n2,Bar,Sound,Light', 'line 2: "x" is not a number'],
  ['', 'lists no species'],
  ['PK\x03\x04\0\0\0\0', 'is not a text file'],
])('refuses %j', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test('takes 10,000 species and names of 32 characters, and no more', () => {
  const rows = (length) => Array.from({ length }, (_, at) => `${at + 1},${`Mon${at}`.padEnd(32, 'é')}`).join('\n');
  expect(parse(rows(10_000))).toHaveLength(10_000);
  expect(() => parse(rows(10_001))).toThrow('more than 10,000 species, from line 10001');
});

test('refuses a file that is missing or over 5 MB', () => {
  const path = join(scratchFolder(), 'species.txt');
  expect(() => readSpeciesFile(path)).toThrow('cannot be read');
  writeFileSync(path, CSV.padEnd(5 * 1024 * 1024 + 1, '\n'));
  expect(() => readSpeciesFile(path)).toThrow('over 5 MB');
});
