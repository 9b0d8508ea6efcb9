import type { SpeciesRef } from './species.ts';

/** Why a move was not made. Whatever work led up to a refusal is never saved. */
export interface Refused<Reason extends string = string> {
  refused: Reason;
}

export function isRefused(result: unknown): result is Refused {
  return typeof result === 'object' && result !== null && 'refused' in result;
}

/** The refusals that belong to no one area. */
export type SharedRefusal =
  | { refused: 'nothing-open' }
  | { refused: 'already-done' }
  | { refused: 'bad-choice' }
  | { refused: 'bad-page'; typed: string }
  | { refused: 'not-yours' }
  | { refused: 'needs-company' }
  | { refused: 'forced-private' }
  | { refused: 'with-yourself' }
  | { refused: 'with-a-bot' }
  | { refused: 'their-box-full'; name: string }
  | { refused: 'too-many-partners'; name: string; most: number }
  | { refused: 'too-few-species'; needed: number; listed: number }
  | { refused: 'unknown-species'; typed: string; suggestions: SpeciesRef[] };

/**
 * The refusals of each area. An area adds its own from its `refusals.ts`, with `declare module`, so that this file names
 * none of them. A reason's name is used by one area only.
 */
export interface Refusals {
  shared: SharedRefusal;
}

export type Refusal = Refusals[keyof Refusals];
