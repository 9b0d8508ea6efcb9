import { distance } from 'fastest-levenshtein';
import { LRUCache } from 'lru-cache';
import type { Refusal } from '../engine/refusal.ts';
import { idOf, refOf, type SpeciesRef } from '../engine/species.ts';
import type { Words } from '../words/words.ts';
import { isBeingComposed, isBeingSpelt } from './input-methods.ts';
import { ENGLISH } from './languages.ts';

const MOST_SUGGESTIONS = 3;

/** The accents of Latin, Greek and Cyrillic letters. The marks that tell ガ from カ are not among them. */
const ACCENTS = /[\u0300-\u036f]/g;
const VARIATION_SELECTORS = /\p{Variation_Selector}/gu;

const HIRAGANA = /[\u3041-\u3096]/g;
const HIRAGANA_TO_KATAKANA = 0x60;

function toKatakana(hiragana: string): string {
  return String.fromCharCode(hiragana.charCodeAt(0) + HIRAGANA_TO_KATAKANA);
}

function fold(name: string): string {
  return name
    .normalize('NFKD')
    .replace(ACCENTS, '')
    .replace(VARIATION_SELECTORS, '')
    .normalize('NFC')
    .replace(HIRAGANA, toKatakana)
    .toLowerCase()
    .replaceAll('œ', 'oe')
    .replace(/[^\p{L}\p{M}\p{N}♀♂]/gu, '')
    .replace(/♀|female$/g, 'f')
    .replace(/♂|male$/g, 'm');
}

const keys = new LRUCache<string, string>({ max: 12_000, memoMethod: fold });

/** What is left of a name without case, width, accents, punctuation, or the way its kana, ♀ or ♂ were typed. */
export function nameKey(name: string): string {
  return keys.memo(name.slice(0, 100));
}

export function muchTheSame(one: string, other: string): boolean {
  const [a, b] = [nameKey(one), nameKey(other)];
  return distance(a, b) <= Math.max(1, Math.floor(Math.max(a.length, b.length) / 3));
}

/** `25`, `#025`, or a whole suggestion such as `#025 Pikachu`, which some phones send in place of its value. */
function numberIn(typed: string): number | undefined {
  const [, bare, labelled] = /^(?:#?\s*(\d+)|#(\d+)\s.*)$/.exec(typed.normalize('NFKC').trim()) ?? [];
  return (bare ?? labelled) === undefined ? undefined : Number(bare ?? labelled);
}

/** Whether the text is this species' name in any language. */
export function isNameOf(words: Words, species: SpeciesRef, typed: string): boolean {
  const key = nameKey(typed);
  if (nameKey(species.name) === key) return true;
  return words.speciesNamesEverywhere(species).some((name) => nameKey(name) === key);
}

/** The type or region that the text names, in any language. */
export function findNamed(
  words: Words,
  list: 'types' | 'regions',
  ids: readonly string[],
  typed: string,
): string | undefined {
  const key = nameKey(typed);
  const inEnglish = ids.find((id) => nameKey(id) === key);
  return inEnglish ?? ids.find((id) => words.namesEverywhere(list, id).some((name) => nameKey(name) === key));
}

/** Moves to the front those of which one name is the text itself, since Enter takes the first suggestion. */
export function exactFirst<T>(items: readonly T[], typed: string, namesOf: (item: T) => readonly string[]): T[] {
  const key = nameKey(typed);
  const exact = new Set(items.filter((item) => key !== '' && namesOf(item).some((name) => nameKey(name) === key)));
  return [...exact, ...items.filter((item) => !exact.has(item))];
}

/** Whether a name holds the text, or will start with it once an input method has finished. */
export function fitsTyped(name: string, typed: string): boolean {
  const [whole, key] = [nameKey(name), nameKey(typed)];
  return whole.includes(key) || isBeingComposed(whole, key) || isBeingSpelt(whole, key);
}

/** How near a name is that fits the text. One that does not fit is as far as the letters to change, so 1 or more. */
const REMOTENESS = { starts: 0, beingSpelt: 0.2, beingComposed: 0.35, holds: 0.5 };

function remotenessOf(name: string, key: string): number {
  const whole = nameKey(name);
  if (whole.startsWith(key)) return REMOTENESS.starts;
  if (isBeingComposed(whole, key)) return REMOTENESS.beingComposed;
  return whole.includes(key) ? REMOTENESS.holds : distance(whole, key);
}

/** Only the player's own language is matched by its sounds, or a slip in English would find Chinese names. */
function remotenessOfOwn(name: string, key: string): number {
  const remoteness = remotenessOf(name, key);
  return isBeingSpelt(nameKey(name), key) ? Math.min(remoteness, REMOTENESS.beingSpelt) : remoteness;
}

/** Puts a match in the player's own language ahead of one as good in another. */
const OTHER_LANGUAGE = 0.1;

interface Match<T> {
  species: T;
  remoteness: number;
}

function matchesOf<T extends SpeciesRef>(
  words: Words,
  all: readonly T[],
  key: string,
  language: string,
  otherNamesOf: (species: T) => string[],
): Match<T>[] {
  const mostLettersWrong = Math.max(1, Math.min(3, key.length / 3));
  const matches: Match<T>[] = [];
  for (const species of all) {
    const own = remotenessOfOwn(words.speciesNameIn(language, species), key);
    const other = Math.min(...otherNamesOf(species).map((name) => remotenessOf(name, key)));
    if (Math.min(own, other) > mostLettersWrong) continue;
    matches.push({ species, remoteness: Math.min(own, other + OTHER_LANGUAGE) });
  }
  return matches.sort((a, b) => a.remoteness - b.remoteness);
}

/**
 * Best first: by number, then names that are the text, start with it, hold it, or nearly are it. The names are those of
 * the player's language and of English. Only if none of them holds the text are the other languages' tried too.
 */
export function searchSpecies<T extends SpeciesRef>(
  words: Words,
  all: readonly T[],
  typed: string,
  language: string,
): T[] {
  const number = numberIn(typed);
  if (number !== undefined) return all.filter((one) => number === 0 || String(one.number).startsWith(String(number)));
  const key = nameKey(typed);
  const familiar = matchesOf(words, all, key, language, ({ name }) => (language === ENGLISH ? [] : [name]));
  const holdsText = familiar.some(({ remoteness }) => remoteness < 1);
  const matches = holdsText ? familiar : matchesOf(words, all, key, language, words.speciesNamesEverywhere);
  const found = matches.map(({ species }) => species);
  return exactFirst(found, typed, (species) => [species.name, ...words.speciesNamesEverywhere(species)]);
}

/** The one species that the text names, in any language. Anything less certain is refused with suggestions. */
export function findSpecies<T extends SpeciesRef>(words: Words, species: readonly T[], typed: string): T | Refusal {
  const [number, key] = [numberIn(typed), nameKey(typed)];
  const tests: ((one: T) => boolean)[] = [
    (one) => one.number === number && isNameOf(words, one, typed.replace(/^\S+/, '')),
    (one) => String(idOf(one)) === String(number ?? typed.trim()),
    (one) => one.name.toLowerCase() === typed.trim().toLowerCase(),
    (one) => key !== '' && nameKey(one.name) === key,
    (one) => key !== '' && isNameOf(words, one, typed),
  ];
  for (const test of tests) {
    const [match, another] = species.filter(test);
    if (match && !another) return match;
  }
  const near = number === undefined && key !== '' ? searchSpecies(words, species, typed, ENGLISH) : [];
  return { refused: 'unknown-species', typed, suggestions: near.slice(0, MOST_SUGGESTIONS).map(refOf) };
}
