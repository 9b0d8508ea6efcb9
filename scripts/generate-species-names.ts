// Writes each language's names of the species and forms in data/species.csv, from PokéAPI's CSV files.
// Run it with `npm run species -- <folder>`, where the folder is data/v2/csv of https://github.com/PokeAPI/pokeapi.

import { writeFileSync } from 'node:fs';
import { bundledCore } from '../src/content/bundled.ts';
import { ENGLISH } from '../src/content/languages.ts';
import { idOf, type Species } from '../src/engine/species.ts';
import { readPokeApiNames, readPokeApiTable } from './pokeapi.ts';

/** Where PokéAPI lacks a name, names a battle mode too, or has a traditional character in a simplified one. */
const CORRECTIONS: Record<string, Record<string, string>> = {
  fr: { '555-galar': 'Darumacho de Galar' },
  'pt-BR': { 772: 'Tipo Nulo' },
  'zh-CN': { 312: '负电拍拍' },
};

/** PokéAPI has a form's whole name only in German and French. The others join the region's name and the species'. */
const FORM_NAMES: Record<string, (species: string, region: string) => string> = {
  es: (species, region) => `${species} de ${region}`,
  ja: (species, region) => `${region}${species}`,
  ko: (species, region) => `${region} ${species}`,
  'pt-BR': (species, region) => `${species} de ${region}`,
  'zh-CN': (species, region) => `${region}${species}`,
};

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder of PokéAPI’s CSV files: npm run species -- <folder>');

const nameIn = readPokeApiNames(folder, 'pokemon_species_names.csv', 'pokemon_species_id', 'name');
const formNameIn = readPokeApiNames(folder, 'pokemon_form_names.csv', 'pokemon_form_id', 'pokemon_name');
const formRows = readPokeApiTable(folder, 'pokemon_forms.csv');
const { catalog, words } = bundledCore();

function nameOfForm(language: string, { number, sprite, region }: Species): string | undefined {
  const row = formRows.find(({ identifier }) => identifier === sprite || identifier === `${sprite}-standard`);
  const speciesName = nameIn(language, number) ?? catalog.byNumber.get(number)?.name ?? '';
  const regionName = words.languageFor(language).regionName(region);
  return formNameIn(language, Number(row?.id)) || FORM_NAMES[language]?.(speciesName, regionName);
}

for (const { id: language } of words.languages) {
  const names: Record<string, string> = {};
  for (const { number } of catalog.all) {
    const name = CORRECTIONS[language]?.[number] ?? nameIn(language, number);
    if (name && name !== nameIn('en', number)) names[number] = name;
  }
  for (const form of language === ENGLISH ? [] : catalog.forms) {
    const name = CORRECTIONS[language]?.[idOf(form)] ?? nameOfForm(language, form);
    if (name) names[idOf(form)] = name;
  }
  if (Object.keys(names).length === 0) continue;
  const file = new URL(`../data/locales/${language}/about/species.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(names, null, 2)}\n`);
}
