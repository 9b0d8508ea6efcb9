import { expect, test } from 'vitest';
import { parseSpecies } from '../../src/content/species-file.ts';

const load = (text) => parseSpecies(Buffer.from(text), 'The file');
const inLanguages = (species) =>
  Array.from(
    { length: species * 11 },
    (_, at) => `${Math.floor(at / 11) + 1},${at % 11},${'ABCDEFGHIJK'[at % 11]}mon${at}`,
  ).join('\n');

test.each([
  ['Nome,HP,AT,DEF,SP\nBulbasaur,45,49,49,45\nIvysaur,60,62,63,60', /"Nome", "HP", .* for the species' number\n/],
  ['Name,Type\nGloop,Cosmic\nBlob,Goo', /line 1 has the headings "Name", "Type", .* species' number\n/],
  ['Name,Type\nBulbasaur,Grass\nIvysaur,Grass', /line 1 has the headings "Name", "Type", .* species' number\n/],
  ['Liste\nZahl;Wesen;KP;Angriff;Tempo\n1;Bisasam;45;49;45', /line 2 has the headings "Zahl", .* number or name\n/],
  ['No,Wesen,KP\n1,Bisasam,45', /for the species' name\n/],
  [`id,language,name\n${inLanguages(3)}`, /numbers are repeated: 1 is on lines 2, 3, .* and 1 more/],
  [`pokemon_species_id,language,name\n${inLanguages(1025)}`, /numbers are repeated: 1 is on lines 2, 3, /],
])('names the cause of refusal %#', (text, cause) => {
  expect(() => load(text)).toThrow(cause);
  expect(() => load(text)).not.toThrow(/column too many|Shorten|add a header/);
});

test('a known header is not blamed for the rows under it', () => {
  expect(() => load('number,name,type')).toThrow('lists no species');
  expect(() => load('number,name\n1.00E+00,Bulbasaur')).toThrow('line 2: "1.00E+00" is not a number');
});

test('one bad row under unknown headings is refused by its line', () => {
  expect(() => load('Zahl,Wesen\n1,Bisasam\n2,Bisaknosp\nx,Bisaflor')).toThrow('line 4: "x" is not a number');
});

test('a row that was not recognised is named when most were', () => {
  const { warnings } = load('1,Bulbasaur\n2,Ivysaur\n3,Venusaur\n29,NidoranGirl\n2000,Gloop');
  expect(warnings).toEqual([expect.stringContaining(': "NidoranGirl" on line 4 (number 29 is Nidoran♀). ')]);
  expect(load('1,Bulbasaur\n2,Gloop\n3,Blob').warnings).toEqual([]);
});

test('colour codes and other control characters are dropped', () => {
  const { catalog } = load(
    '\x1b[1mno,name\x1b[0m\n\x1b[32m1,Bulbasaur\x1b[0m\n2000,\x1b[38;5;9mGloop\x1b[m\n2001,Bl\x07ob\n\x1a',
  );
  expect(catalog.all.map(({ name }) => name)).toEqual(['Bulbasaur', 'Gloop', 'Blob']);
});
