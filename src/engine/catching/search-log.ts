import type { Comeback } from './comebacks.ts';
import type { Tracking } from './tracking.ts';

/** What a trainer's past searches leave for the later ones. */
export interface SearchLog {
  comebacks: Comeback[];
  /** Whether the trainer has been pointed to the other modes. */
  nudged: boolean;
  tracking: Tracking;
  /** The names under which regions were finished. */
  finishedRegions: string[];
  /** The numbers that diplomas have paid for. Where it is missing, `finishedRegions` is all that is known. */
  paidSpecies?: number[];
  /** How many species the trainer had caught when their regions were last checked. */
  speciesChecked: number;
}

export function newSearchLog(): SearchLog {
  return {
    comebacks: [],
    nudged: false,
    tracking: { points: 0, quarry: null },
    finishedRegions: [],
    speciesChecked: 0,
  };
}
