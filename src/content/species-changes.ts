// Tells a species that was respelled or translated from another that has taken its number.

import { distance } from 'fastest-levenshtein';
import { groupBy } from '../engine/groups.ts';
import type { SpeciesRef } from '../engine/species.ts';
import { nameKey } from './names.ts';
import { isBundledName, matchBundled } from './species-reader/bundled-match.ts';

export interface SpeciesChange {
  number: number;
  from: string;
  to: string;
}

/** In a shorter name, one letter is all that tells two species apart. */
const SHORTEST_WITH_SLIP = 5;

/** A name of symbols alone has no letters to compare. */
const keyOf = (name: string): string => nameKey(name) || name;
const digitsOf = (key: string): string => key.replace(/\D/g, '');
const lettersOf = (key: string): string => [...key].sort().join('');

/** Whether they differ by one letter, or by two that have changed places. */
function isSlip(one: string, other: string): boolean {
  if (Math.max(one.length, other.length) < SHORTEST_WITH_SLIP) return false;
  if (digitsOf(one) !== digitsOf(other)) return false;
  return distance(one, other) <= (lettersOf(one) === lettersOf(other) ? 2 : 1);
}

/** Files often label the two Nidoran the wrong way round. The number decides which one a row is, so that is only a spelling. */
function differInGenderSign(number: number, one: string, other: string): boolean {
  const hasSign = (name: string): boolean => /[♀♂]$/.test(matchBundled(number, name)?.species.name ?? '');
  const withoutSign = (name: string): string => keyOf(name).slice(0, -1);
  return hasSign(one) && hasSign(other) && withoutSign(one) === withoutSign(other);
}

/** Whether two names for one number are the same species. */
export function isSameSpecies(number: number, one: string, other: string): boolean {
  if (keyOf(one) === keyOf(other) || differInGenderSign(number, one, other)) return true;
  if (isBundledName(one) && isBundledName(other)) return false;
  const bundled = [one, other].filter((name) => matchBundled(number, name));
  if (bundled.length > 0) return bundled.length === 2;
  return isSlip(keyOf(one), keyOf(other));
}

/** The numbers that `after` gives to another species. `before` may have several names for one, and any of them will do. */
export function changesBetween(before: readonly SpeciesRef[], after: readonly SpeciesRef[]): SpeciesChange[] {
  const namesakes = groupBy(before, ({ number }) => number);
  const renamed = after.filter(({ number, name }) => namesakes.get(number)?.every((one) => one.name !== name));
  if (renamed.length === 0) return [];
  const keysBefore = new Set(before.map(({ name }) => keyOf(name)));
  const keysAfter = new Set(after.map(({ name }) => keyOf(name)));

  function isKept(number: number, from: string, to: string): boolean {
    if (keyOf(from) === keyOf(to) || differInGenderSign(number, from, to)) return true;
    // Two names that stand side by side in either list are two species, however alike they are.
    if (keysBefore.has(keyOf(to)) || keysAfter.has(keyOf(from))) return false;
    return isSameSpecies(number, from, to);
  }

  return renamed.flatMap(({ number, name: to }) => {
    const names = namesakes.get(number)?.map(({ name }) => name) ?? [];
    const [from] = names;
    if (from === undefined || names.some((name) => isKept(number, name, to))) return [];
    return [{ number, from, to }];
  });
}
