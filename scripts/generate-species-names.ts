// Writes each language's names of the species in data/species.csv, from PokéAPI's CSV files.
// Run it with `npm run species -- <folder>`, where the folder is data/v2/csv of https://github.com/PokeAPI/pokeapi.
import { writeFileSync } from 'node:fs';
import { bundledCore } from '../src/content/bundled.ts';
import { readPokeApiNames } from './pokeapi.ts';

/** Where PokéAPI lacks a name, or has a traditional character in a simplified one. */
const CORRECTIONS: Record<string, Record<number, string>> = {
  'pt-BR': { 772: 'Tipo Nulo' },
  'zh-CN': { 312: '负电拍拍' },
};

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder of PokéAPI’s CSV files: npm run species -- <folder>');

const nameIn = readPokeApiNames(folder, 'pokemon_species_names.csv', 'pokemon_species_id', 'name');
const { catalog, words } = bundledCore();

for (const { id: language } of words.languages) {
  const names: Record<number, string> = {};
  for (const { number } of catalog.all) {
    const name = CORRECTIONS[language]?.[number] ?? nameIn(language, number);
    if (name && name !== nameIn('en', number)) names[number] = name;
  }
  if (Object.keys(names).length === 0) continue;
  const file = new URL(`../data/locales/${language}/about/species.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(names, null, 2)}\n`);
}
