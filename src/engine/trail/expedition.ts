import type { Outcome } from '../catching/encounter.ts';
import type { Wild } from '../catching/wild.ts';
import type { Dice } from '../dice.ts';
import type { SpeciesRef } from '../species.ts';
import type { Good } from './goods.ts';
import { isKnown, type TrailMap } from './map.ts';
import type { Effect } from './theme.ts';
import type { Vehicle } from './vehicle.ts';

export const PHASES = ['muster', 'outfit', 'trail', 'ended'] as const;
export const PROFESSIONS = ['banker', 'carpenter', 'farmer'] as const;
export const PACES = ['steady', 'brisk', 'gruelling'] as const;
export const RATIONS = ['filling', 'meagre', 'bare'] as const;
export const CROSSINGS = ['ford', 'float', 'ferry', 'swim'] as const;
export const FATES = ['arrived', 'perished', 'winter', 'gave-up'] as const;

export type Profession = (typeof PROFESSIONS)[number];
export type Pace = (typeof PACES)[number];
export type Rations = (typeof RATIONS)[number];
export type Crossing = (typeof CROSSINGS)[number];
export type Fate = (typeof FATES)[number];

/** What must be settled before the party moves on. */
export type Halt =
  { kind: 'river'; depth: number } | { kind: 'event'; event: string; member: number } | { kind: 'wild'; wild: Wild };

/** What the last move did. Members appear by position, so that a name is stored in one place only. */
export type News =
  | { kind: 'travelled'; days: number }
  | { kind: 'starved' }
  | { kind: 'rested' | 'hunted' | 'joined'; effect: Effect }
  | { kind: 'fell' | 'treated' | 'revived'; member: number }
  | { kind: 'event'; event: string; option: number; unlucky: boolean; member: number; effect: Effect }
  | { kind: 'crossed'; by: Crossing; unlucky: boolean; member: number; effect: Effect }
  | { kind: 'traded'; goods: Partial<Record<Good, number>>; money: number }
  | { kind: 'grave'; id: string }
  | { kind: 'guessed'; wild: Wild; outcome: Outcome };

/** Another party's tombstone. Its words stay in the graveyard, where their author can delete them. */
export interface Grave {
  id: string;
  progress: number;
  /** Where this party came upon it. */
  cell: number | null;
}

export interface Ending {
  fate: Fate;
  /** The personal best before this expedition. */
  formerBest: number;
  candy: (SpeciesRef & { amount: number })[];
  epitaph: string | null;
}

export interface Expedition {
  id: string;
  step: number;
  dice: Dice;
  theme: string;
  phase: (typeof PHASES)[number];
  profession: Profession;
  pace: Pace;
  rations: Rations;
  /** Where the travellers' names begin in the theme's list, and those that the player typed in their place. */
  cast: number;
  travellerNames: string[];
  vehicle: Vehicle;
  map: TrailMap;
  /** Every cell visited, in order. */
  route: number[];
  /** The cell of each hunt: game grows scarce. */
  hunted: number[];
  /** The events so far, which are not repeated while others remain. */
  past: string[];
  halt: Halt | null;
  news: News[];
  /** Whose tombstones this party passes, and where its own would stand. Set at departure. */
  graveyard: string | null;
  graves: Grave[];
  ending: Ending | null;
}

/** What a player may know. Screens, exports and simulated players get nothing more. */
export type Sight = Omit<Expedition, 'dice'>;

export function sightOf(expedition: Expedition): Sight {
  const { dice: _, ...open } = expedition;
  const { map, graves } = open;
  return {
    ...open,
    map: { terrain: map.known, known: map.known, depots: map.depots.filter(({ cell }) => isKnown(map, cell)) },
    graves: graves.filter(({ cell }) => cell !== null),
  };
}

export const isMustering = ({ phase }: Sight): boolean => phase === 'muster' || phase === 'outfit';
