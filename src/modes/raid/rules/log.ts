// All that one trainer has to do with raids.

import type { Payment } from '../../../engine/coins/wallet.ts';
import type { Outcome, Wild } from '../../../engine/encounter.ts';
import type { FormRef } from '../../../engine/species.ts';
import type { Member } from './member.ts';
import type { Stars } from './raid.ts';

/** How many raids a trainer can have open, counting those whose reward is waiting. */
export const MOST_OPEN_RAIDS = 10;

/** A raid that the trainer is in, or has yet to collect from. It holds all that the reward needs. */
export interface Entry {
  raidId: string;
  channelId: string;
  boss: FormRef;
  stars: Stars;
  member: Member;
}

/** The coins that a win has paid, and the trainer's own guess at the boss. */
export interface Prize {
  raidId: string;
  payment: Payment;
  wild: Wild;
  outcome: Outcome | null;
}

export interface RaidLog {
  /** A win is counted when its reward is collected. */
  won: number;
  entries: Entry[];
  /** Those still to be guessed at, and the last that was. */
  prizes: Prize[];
}

export function newRaidLog(): RaidLog {
  return { won: 0, entries: [], prizes: [] };
}

export function openPrizes({ prizes }: RaidLog): Prize[] {
  return prizes.filter(({ outcome }) => outcome === null);
}
