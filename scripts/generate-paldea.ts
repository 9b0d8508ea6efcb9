// Writes the Paldea pack's species.csv and the list of its pictures. Run it with `npm run paldea -- <names> <pictures>`,
// where <names> is data/v2/csv of https://github.com/PokeAPI/pokeapi, and <pictures> a copy of the repository below.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type ListedPicture, sha256Of } from '../src/cli/pack-download.ts';
import { speciesUpTo } from './dex-species.ts';
import { readPokeApiNames } from './pokeapi.ts';

const ADDRESS = 'https://raw.githubusercontent.com/bamq/pokemon-sprites/c1958e7260a4bce93bd104e79966a27fb333c7aa/';

/** Where the repository does not name a picture after the species. */
const SOURCES: Record<string, string> = {
  Gimmighoul: 'gimmighoul-chest',
  Ogerpon: 'ogerpon-teal-mask',
  Squawkabilly: 'squawkabilly-green-plumage',
  'Paldean Wooper': 'wooper-paldea',
  'Paldean Tauros (Combat Breed)': 'tauros-paldea-combat-breed',
  'Paldean Tauros (Blaze Breed)': 'tauros-paldea-blaze-breed',
  'Paldean Tauros (Aqua Breed)': 'tauros-paldea-aqua-breed',
};

/** PokéAPI has no whole names for these forms but in French, where they are too long. `*` stands for the species. */
const FORM_NAMES: Record<string, Record<string, string>> = {
  de: { paldea: 'Paldea-*', combat: 'Paldea-* (Gefecht)', blaze: 'Paldea-* (Flammen)', aqua: 'Paldea-* (Fluten)' },
  es: {
    paldea: '* de Paldea',
    combat: '* de Paldea (Combatiente)',
    blaze: '* de Paldea (Ardiente)',
    aqua: '* de Paldea (Acuática)',
  },
  fr: {
    paldea: '* de Paldea',
    combat: '* de Paldea (Combative)',
    blaze: '* de Paldea (Flamboyante)',
    aqua: '* de Paldea (Aquatique)',
  },
  ja: {
    paldea: 'パルデア*',
    combat: 'パルデア*（コンバット）',
    blaze: 'パルデア*（ブレイズ）',
    aqua: 'パルデア*（ウォーター）',
  },
  ko: { paldea: '팔데아 *', combat: '팔데아 * (컴뱃종)', blaze: '팔데아 * (블레이즈종)', aqua: '팔데아 * (워터종)' },
  'pt-BR': {
    paldea: '* de Paldea',
    combat: '* de Paldea (Combate)',
    blaze: '* de Paldea (Labareda)',
    aqua: '* de Paldea (Aquática)',
  },
  'zh-CN': { paldea: '帕底亚*', combat: '帕底亚*（斗战种）', blaze: '帕底亚*（火炽种）', aqua: '帕底亚*（水澜种）' },
};

const [namesFolder, picturesFolder] = process.argv.slice(2);
if (!namesFolder || !picturesFolder) throw new Error('Name both folders: npm run paldea -- <names> <pictures>');

const nameIn = readPokeApiNames(namesFolder, 'pokemon_species_names.csv', 'pokemon_species_id', 'name');
const languages = Object.keys(FORM_NAMES);
const columns = [
  'number',
  'name',
  'type',
  'rarity',
  'strength',
  'region',
  'evolves_to',
  'picture',
  'form',
  ...languages.map((id) => `name_${id}`),
];
const bundled = new Map(speciesUpTo('Hisui').map((one) => [one.name, one]));
const rows: Record<string, string | number | undefined>[] = [];
const pictures: Record<string, ListedPicture> = {};

function translated(language: string, number: number, form?: string): string | undefined {
  const name = nameIn(language, number) ?? nameIn('en', number) ?? '';
  return form ? FORM_NAMES[language]?.[form]?.replace('*', name) : name;
}

for (const { types, evolutions, ...facts } of speciesUpTo('Paldea')) {
  const { number, name, form } = facts;
  const evolves_to = evolutions.join('/');
  const older = bundled.get(name);
  if (older) {
    // A row with no name leaves the name to whichever pack gave it.
    if (older.evolutions.join('/') !== evolves_to) rows.push({ number, form, evolves_to });
    continue;
  }
  const picture = SOURCES[name] ?? name.toLowerCase().replaceAll(' ', '-');
  const names = languages.map((id) => [`name_${id}`, translated(id, number, form)]).filter(([, own]) => own !== name);
  rows.push({ ...facts, type: types.join('/'), evolves_to, picture, ...Object.fromEntries(names) });
  for (const [kind, file] of Object.entries({ regular: `${picture}.png`, shiny: `${picture}-shiny.png` })) {
    const source = `pokemon/${kind}/${picture}.png`;
    const bytes = readFileSync(join(picturesFolder, source));
    pictures[file] = { source, bytes: bytes.length, sha256: sha256Of(bytes) };
  }
}

const fileOf = (name: string): URL => new URL(`../data/downloads/${name}`, import.meta.url);
const lines = [columns, ...rows.map((row) => columns.map((column) => row[column]))];
writeFileSync(fileOf('paldea/species.csv'), `${lines.join('\n')}\n`);
writeFileSync(fileOf('paldea.json'), `${JSON.stringify({ address: ADDRESS, pictures }, null, 2)}\n`);
