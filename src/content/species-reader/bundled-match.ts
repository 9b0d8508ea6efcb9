// Recognises a bundled species in a row of an owner's file, so that the row can borrow its picture, types and evolutions.
import pokemon, { type Language } from 'pokemon';
import type { Species } from '../../engine/species.ts';
import { bundledCore } from '../bundled.ts';
import { muchTheSame, nameKey } from '../names.ts';
import { once } from '../once.ts';
import { capitalised } from './types.ts';

export interface BundledMatch {
  species: Species;
  /** What to call it. */
  name: string;
}

/** What is left of a letter that was saved in one encoding and read in another. */
const LOST_LETTER = /[?\uFFFD]/;
const WORD_BREAK = /[^\p{L}\p{M}♀♂]+|(?<=\p{Ll})(?=\p{Lu})/u;
const englishNames = once(() => new Set(bundledCore().catalog.all.map(({ name }) => nameKey(name))));

export function isBundledName(name: string): boolean {
  return englishNames().has(nameKey(name));
}

export function wordsIn(name: string): string[] {
  return name.split(WORD_BREAK).filter(Boolean);
}

/** Whether whole words of a name are the species', as in `DeoxysNormal Forme`, `Mega Venusaur` or `mr-mime-galar`. */
export function mentions(name: string, speciesName: string): boolean {
  const words = wordsIn(name.slice(0, 100)).map(nameKey);
  const wanted = wordsIn(speciesName).map(nameKey).join('');
  for (let first = 0; first < words.length; first++) {
    for (let end = first + 1; end <= words.length; end++) {
      if (words.slice(first, end).join('') === wanted) return true;
    }
  }
  return false;
}

/** The species' names in the ten languages of the `pokemon` package. */
export function officialNames(number: number): string[] {
  return [...pokemon.languages].flatMap((language) => pokemon.all(language as Language)[number - 1] ?? []);
}

function matchesDespiteLostLetters(name: string, official: string): boolean {
  const [letters, wanted] = [[...name.toLowerCase()], [...official.toLowerCase()]];
  const readable = letters.filter((letter) => !LOST_LETTER.test(letter));
  if (letters.length !== wanted.length || readable.length * 2 <= letters.length) return false;
  return letters.every((letter, at) => letter === wanted[at] || LOST_LETTER.test(letter));
}

/** The owner's spelling stands, unless a spreadsheet has shouted it or lost its ♀ or é, or it is a slug such as `mr-mime`. */
function spelling(name: string, official: string): string {
  const lostSign = /[♀♂]$/.test(official) && nameKey(name).length < nameKey(official).length;
  if (lostSign || LOST_LETTER.test(name)) return official;
  if (name.toLowerCase() === official.toLowerCase()) return official;
  if (name === name.toLowerCase() && nameKey(name) === nameKey(official)) return official;
  return name === name.toUpperCase() || name === name.toLowerCase() ? capitalised(name) : name;
}

/** The bundled species with this number, if the name is its name: nearly, with a form's name, or in another language. */
export function matchBundled(number: number, name: string): BundledMatch | undefined {
  const species = bundledCore().catalog.byNumber.get(number);
  if (!species) return undefined;
  if (nameKey(name) === nameKey(species.name)) return { species, name: spelling(name, species.name) };
  if (!isBundledName(name) && mentions(name, species.name)) return { species, name: species.name };

  const official = [...officialNames(number), ...bundledCore().words.speciesNamesEverywhere(species)];
  const translated = official.find((one) => nameKey(one) === nameKey(name) || matchesDespiteLostLetters(name, one));
  if (translated) return { species, name: spelling(name, translated) };
  if (muchTheSame(species.name, name)) return { species, name: spelling(name, species.name) };
  return undefined;
}

/** Whether a listed species is a bundled one, under whichever of its names. */
export function isBundled({ number, name }: Species): boolean {
  return matchBundled(number, name) !== undefined;
}
