import type { Payment } from '../../../engine/coins/wallet.ts';
import type { Dice } from '../../../engine/dice.ts';
import type { Outcome, Wild } from '../../../engine/encounter.ts';
import type { SpeciesRef } from '../../../engine/species.ts';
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
export const CAUSES = ['hunger', 'illness', 'strain', 'cold', 'heat', 'river', 'event'] as const;
export const VOTED_KINDS = ['travel', 'cross', 'answer', 'rest', 'hunt', 'treat'] as const;

export type Profession = (typeof PROFESSIONS)[number];
export type Pace = (typeof PACES)[number];
export type Rations = (typeof RATIONS)[number];
export type Crossing = (typeof CROSSINGS)[number];
export type Fate = (typeof FATES)[number];
/** Why a member died or fainted. */
export type Cause = (typeof CAUSES)[number];
/** A kind of move that riders vote on. */
export type VotedKind = (typeof VOTED_KINDS)[number];

/** What must be settled before the party moves on. */
export type Halt =
  { kind: 'river'; depth: number } | { kind: 'event'; event: string; member: number } | { kind: 'wild'; wild: Wild };

/** What came of an option at an event or a river. */
export interface OptionResult {
  unlucky: boolean;
  member: number;
  /** The companion whose perk was used. */
  helper?: number;
  effect: Effect;
}

/**
 * What the last move did. Members appear by position, so that a name is stored in one place only. News from format 1 has
 * no cause, no helper and no effect of medicine.
 */
export type News =
  | { kind: 'travelled'; days: number }
  | { kind: 'starved' }
  | { kind: 'rested' | 'hunted' | 'joined'; effect: Effect }
  | { kind: 'fell'; member: number; cause?: Cause }
  | { kind: 'treated'; member: number; effect?: Effect }
  | { kind: 'revived'; member: number }
  | ({ kind: 'event'; event: string; option: number } & OptionResult)
  | ({ kind: 'crossed'; by: Crossing } & OptionResult)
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

export interface Vote {
  /** The rider's position in the party. */
  member: number;
  kind: VotedKind;
  /** Empty for a move that has none. */
  choice: string;
}

export interface Poll {
  /** The step at which the party came to the present question. A vote drawn before it was about another. */
  openedAt: number;
  /** At most one for each rider. */
  votes: Vote[];
  /** By position in the party: how many of the leader's decisions each has voted on. */
  turnout: number[];
}

export interface Ending {
  fate: Fate;
  /** The personal best before this expedition. */
  formerBest: number;
  candy: (SpeciesRef & { amount: number })[];
  /** What the leader was paid. Null for an expedition that ended before the trail paid coins. */
  coins: Payment | null;
  /** What each rider was paid, by position in the party. */
  shares: (Payment & { member: number })[];
  epitaph: string | null;
}

/** What was typed into a form that was refused. The form opens with it until the next move. */
export type Draft =
  | { form: 'names'; vehicle: string; leader: string; travellers: string }
  | { form: 'buy' | 'sell'; good: Good; quantity: string };

export interface Expedition {
  id: string;
  step: number;
  dice: Dice;
  theme: string;
  phase: (typeof PHASES)[number];
  profession: Profession;
  pace: Pace;
  rations: Rations;
  /** Where the travellers' default names begin in the theme's list. */
  cast: number;
  /** The names that the player gave the travellers, in order. Null leaves one their default name. */
  travellerNames: (string | null)[];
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
  poll: Poll;
  /** Whose tombstones this party passes, and where its own would stand. Set at departure. */
  graveyard: string | null;
  graves: Grave[];
  ending: Ending | null;
  draft: Draft | null;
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
