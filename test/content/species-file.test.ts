import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSpeciesFile, parseSpecies } from '../../src/content/species-file.ts';
import { scratchFolder } from '../support/table.ts';

const load = (text) => parseSpecies(Buffer.from(text), 'The file');
const parse = (text) => load(text).catalog.all;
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
    'a header of # with spaces': `# ; Pokémon ; Notes ; Type\n${table(
      ' ; ',
      '\n',
      ROWS.map(([number, name, type]) => [number, name, 'x', type]),
    )}`,
    'a header of # with tabs': `#\tPokémon\tNotes\tType\n${table(
      '\t',
      '\n',
      ROWS.map(([number, name, type]) => [number, name, 'x', type]),
    )}`,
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
    'quoted words': table(
      ' ',
      '\n',
      ROWS.map((row) => row.map((cell) => `"${cell}"`)),
    ),
    'comments, and a title with quotes': `"Best" of all\n// a lone " here\n${CSV}`,
    'a note of two lines': 'no,name,notes\n4,Charmander,"hot,\nvery"\n122,Mr. Mime,\n669,Flabébé,',
    'slugs, and a count of its own':
      'id,identifier,species_id,strength\n1,charmander,4,52\n2,mr-mime,122,45\n3,flabebe,669,38',
    'ndex, species and Null':
      'id,ndex,species,type1,type2,hp\n1,4,Charmander,Fire,Null,39\n2,122,Mr. Mime,Psychic,Fairy,40\n3,669,Flabébé,Fairy,Null,44',
    'a species column that is no name': '#;Species;Name\n4;Lizard;Charmander\n122;Barrier;Mr. Mime\n669;Bloom;Flabébé',
    'a second type with no header': '4,Charmander,Fire,Null\n122,Mr. Mime,Psychic,Fairy\n669,Flabébé,Fairy,',
    colons: table(':'),
    'other headings': `Name,Types,Beats,Pokedex #\n${columns(1, 2, 3, 0)}`,
    'two types in a cell, and blanks spelt out':
      '4,Charmander,Fire,-\n122,Mr. Mime,psychic/fairy,none\n669,Flabébé,N/A,n/a',
    'a byte order mark': `\ufeff${CSV}`,
    'decomposed accents': CSV.normalize('NFD'),
    'Windows-1252': Buffer.from(CSV, 'latin1'),
    'UTF-16': Buffer.from(`\ufeff${CSV}`, 'utf16le'),
    'big-endian UTF-16': Buffer.from(`\ufeff${CSV}`, 'utf16le').swap16(),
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
  [Buffer.from(CSV, 'utf16le'), 'Save it as CSV or plain text, in UTF-8'],
  [`${CSV}\n\n7,"Squirtle,Water\n8,Wartortle,Water`, 'line 5: a quote is opened'],
  [`${CSV}\n7,"Squirtle,Water\n8,Wartortle",Water`, 'line 4: a quote is not closed'],
  [`${CSV}\n7,Squirtle,Water/Ice/Rock`, 'line 4: there are 3 types'],
  ['#001,Bulbizarre,Bulbasaur,plante,poison,49,65', 'add a header as the first line, such as "number,name'],
  ['1,Grass,Ground\n4,Fire,Ice', 'types where the names should be'],
  ['1.000;Bulbasaur\n2.000;Ivysaur', '"1.000" could have three decimals'],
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
  expect(() => loadSpeciesFile(path)).toThrow('cannot be read');
  writeFileSync(path, CSV.padEnd(5 * 1024 * 1024 + 1, '\n'));
  expect(() => loadSpeciesFile(path)).toThrow('over 5 MB');
});

test.each(['Null', 'NULL', 'None', 'NaN', 'NA', 'n/a', '#N/A', '-', '—', '\\N', '', 'Fire'])(
  '%j is no second type',
  (cell) => {
    const { catalog, warnings } = load(`no,name,type,type2\n4,Charmander,Fire,${cell}`);
    expect([catalog.all[0].types, warnings]).toEqual([['Fire'], []]);
  },
);

test.each([
  'Ice/Bug',
  'Ice / Bug',
  'Ice, Bug',
  'ice bug',
  'Ice-Bug',
  'IceBug',
  'Ice|Bug',
  'Ice & Bug',
  'Ice and Bug',
  "['Ice', 'Bug']",
  '{Ice,Bug}',
])('%j is two types', (cell) => {
  expect(parse(`no,name,types\n1,Frostmite,"${cell}"`)[0].types).toEqual(['Ice', 'Bug']);
});

test('an empty second-type column takes the bundled second type away, and a file without one does not', () => {
  expect(parse('no,name,type,type2\n81,Magnemite,Electric,')[0].types).toEqual(['Electric']);
  expect(parse('81,Magnemite,Electric')[0].types).toEqual(['Electric', 'Steel']);
});

test('a type that the chart lacks is allowed, and named in a warning', () => {
  const { catalog, warnings } = load('1,Gloop,Fire\n2,Blob,Dark Matter\n3,Glob,Dark Matter');
  expect(catalog.all[1].types).toEqual(['Dark Matter']);
  expect(warnings).toEqual([expect.stringContaining(': "Dark Matter" on line 2. ')]);
});

test('forms are left out and counted, and a first row with a form in its name is still the species', () => {
  const { catalog, summary } = load(
    `Forms\n#,Name,HP\n3,Venusaur,80\n3,VenusaurMega Venusaur,80\n6,Dracaufeu,1\n6,Méga-Dracaufeu X,1\n386,DeoxysNormal Forme,50\n386,DeoxysAttack Forme,50\n718,Zygarde50% Forme,1\n925,maushold-family-of-four,1\n925,maushold-family-of-three,1`,
  );
  expect(catalog.all.map(({ name, sprite }) => [name, sprite])).toEqual([
    ['Venusaur', 'venusaur'],
    ['Dracaufeu', 'charizard'],
    ['Deoxys', 'deoxys'],
    ['Zygarde', 'zygarde'],
    ['maushold-family-of-four', null],
  ]);
  expect(summary).toBe(
    'The file has 5 species, 1 with no picture. Skipped: 4 rows for other forms of a species; 1 title line; 1 column (HP).',
  );
});

test.each(['63,Abracadabra', '104,ガラガラ', '1,Salamèche'])('%j is not the bundled species of that number', (row) => {
  expect(parse(row)[0].sprite).toBeNull();
});

test.each(['Salamèche', 'Glumanda', 'ヒトカゲ', '파이리', '小火龙'])('%s is Charmander under another name', (name) => {
  const [charmander] = parse(`4,${name}\n5,Reptincel`);
  expect(charmander).toMatchObject({ name, sprite: 'charmander', types: ['Fire'], evolutions: [5] });
});

test('Noeunoeuf is Nœunœuf', () => {
  expect(parse('102,Noeunoeuf')).toMatchObject([{ sprite: 'exeggcute' }]);
});

test('in a file that is not UTF-8, known names are restored and the others are named in a warning', () => {
  const { catalog, warnings } = load(Buffer.from('4,Salamèche\n669,Flabébé\n2000,Crème', 'latin1'));
  expect(catalog.all.map(({ name }) => name)).toEqual(['Salamèche', 'Flabébé', 'Cr\uFFFDme']);
  expect(warnings).toEqual([
    'The file has characters that cannot be read, in "Cr\uFFFDme" on line 3. Save it as UTF-8.',
  ]);
});

test('a number may have a thousands separator, or empty decimals', () => {
  const numbers = parse('4.0;Aa\n1,025;Bb\n2.000;Cc\n3 000;Dd').map(({ number }) => number);
  expect(numbers).toEqual([4, 1025, 2000, 3000]);
});
