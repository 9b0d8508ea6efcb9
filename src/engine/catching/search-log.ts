import type { Comeback } from './comebacks.ts';

/** What a trainer's past searches leave for the later ones. */
export interface SearchLog {
  comebacks: Comeback[];
  /** Whether the trainer has been pointed to the other modes. */
  nudged: boolean;
}

export function newSearchLog(): SearchLog {
  return { comebacks: [], nudged: false };
}
