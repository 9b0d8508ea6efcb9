// On a pack with its own species and terms, nothing that a scene or its controls show has a word of the bundled game.
import { expect } from 'vitest';
import { franchiseWordsIn } from '../../support/franchise.ts';
import { outcomesIn, textsOf } from '../outcomes.ts';

export function franchiseLinesIn(outcome) {
  const lines = textsOf(outcome).flatMap((text) => text.split('\n'));
  // The example's region is the Fen, and a bundled league happens to have a Fen Badge too.
  return lines.filter((line) => franchiseWordsIn(line.replace(/Fen Badge \d/g, '')).length > 0);
}

export async function sweepFranchise(staged) {
  const { message, gestures } = staged;
  const onTheWay = gestures.made.flatMap(({ outcome }) => outcome ?? []);
  const outcomes = [{ message, followUps: [] }, ...onTheWay, ...(await outcomesIn('en-US', staged))];
  expect([...new Set(outcomes.flatMap(franchiseLinesIn))]).toEqual([]);
}
