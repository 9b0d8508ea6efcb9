import { distance } from 'fastest-levenshtein';
import { LRUCache } from 'lru-cache';
import type { Refusal } from '../engine/refusal.ts';
import type { SpeciesRef } from '../engine/species.ts';

const MOST_SUGGESTIONS = 3;

/** The accents of Latin, Greek and Cyrillic letters. The marks that tell ガ from カ are not among them. */
const ACCENTS = /[\u0300-\u036f]/g;
const VARIATION_SELECTORS = /\p{Variation_Selector}/gu;

function fold(name: string): string {
  return name
    .normalize('NFKD')
    .replace(ACCENTS, '')
    .replace(VARIATION_SELECTORS, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}♀♂]/gu, '')
    .replace(/♀|female$/g, 'f')
    .replace(/♂|male$/g, 'm');
}

const keys = new LRUCache<string, string>({ max: 12_000, memoMethod: fold });

/** What is left of a name without case, accents, punctuation or the way its ♀ or ♂ was typed. */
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

/** Best first: by number, then names that start with the text, hold it, or nearly are it. */
export function searchSpecies<T extends SpeciesRef>(species: readonly T[], typed: string): T[] {
  const number = numberIn(typed);
  if (number !== undefined)
    return species.filter((one) => number === 0 || String(one.number).startsWith(String(number)));
  const key = nameKey(typed);
  const remoteness = ({ name }: T): number => {
    const at = nameKey(name).indexOf(key);
    return at >= 0 ? Math.min(at, 1) / 2 : distance(nameKey(name), key);
  };
  return species
    .map((one) => ({ one, remoteness: remoteness(one) }))
    .filter((match) => match.remoteness <= Math.max(1, Math.min(3, key.length / 3)))
    .sort((a, b) => a.remoteness - b.remoteness)
    .map(({ one }) => one);
}

/** The one species that the text names. Anything less certain is refused with suggestions. */
export function findSpecies<T extends SpeciesRef>(species: readonly T[], typed: string): T | Refusal {
  const [number, key] = [numberIn(typed), nameKey(typed)];
  const tests: ((one: T) => boolean)[] = [
    (one) => one.number === number,
    (one) => one.name.toLowerCase() === typed.trim().toLowerCase(),
    (one) => key !== '' && nameKey(one.name) === key,
  ];
  for (const test of tests) {
    const [match, another] = species.filter(test);
    if (match && !another) return match;
  }
  const near = number === undefined && key !== '' ? searchSpecies(species, typed) : [];
  return {
    refused: 'unknown-species',
    typed,
    suggestions: near.slice(0, MOST_SUGGESTIONS).map(({ number, name }) => ({ number, name })),
  };
}
