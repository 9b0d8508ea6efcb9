/** The 128-bit state of an sfc32 generator. It is plain data, so it is saved with the activity that rolls it. */
export type Dice = [number, number, number, number];

/** Dice that always roll the same for a seed: for tests, simulations and what all players must share. */
export function seededDice(seed: number): Dice {
  const dice: Dice = [0x9e3779b9, 0x243f6a88, seed >>> 0, 1];
  for (let warmUp = 0; warmUp < 16; warmUp++) roll(dice);
  return dice;
}

/** A fraction from 0 up to, but never, 1. */
export function roll(dice: Dice): number {
  // Taking the array apart by position would make an iterator at every roll.
  const { 0: a, 1: b, 2: c, 3: counter } = dice;
  const result = (a + b + counter) >>> 0;
  dice[0] = (b ^ (b >>> 9)) >>> 0;
  dice[1] = (c + (c << 3)) >>> 0;
  dice[2] = (((c << 21) | (c >>> 11)) + result) >>> 0;
  dice[3] = (counter + 1) >>> 0;
  return result / 2 ** 32;
}

export function chance(dice: Dice, probability: number): boolean {
  return roll(dice) < probability;
}

/** A whole number, both ends included. */
export function between(dice: Dice, lowest: number, highest: number): number {
  return lowest + Math.floor(roll(dice) * (highest - lowest + 1));
}

export function pick<T>(dice: Dice, items: readonly T[]): T {
  return itemAt(items, between(dice, 0, items.length - 1));
}

export function pickWeighted<T>(dice: Dice, items: readonly T[], weightOf: (item: T) => number): T {
  let remaining = roll(dice) * items.reduce((total, item) => total + weightOf(item), 0);
  for (const item of items) {
    remaining -= weightOf(item);
    if (remaining < 0) return item;
  }
  return itemAt(items, items.length - 1);
}

export function shuffled<T>(dice: Dice, items: readonly T[]): T[] {
  const result: T[] = [];
  for (const item of items) result.splice(between(dice, 0, result.length), 0, item);
  return result;
}

function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError('Cannot pick from an empty list');
  return item;
}
