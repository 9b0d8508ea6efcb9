import { z } from 'zod';
import { SUPPLIES, type Supply } from './goods.ts';
import type { Terrain } from './map.ts';
import type { Perk } from './perks.ts';

export const SEASONS = ['spring', 'summer', 'autumn'] as const;
export type Season = (typeof SEASONS)[number];

/** Gains and losses. `health` and `ill` befall one member; `everyone` is health for all; `scout` reveals the map. */
export const effectSchema = z.partialRecord(
  z.enum([...SUPPLIES, 'days', 'health', 'everyone', 'ill', 'scout']),
  z.int(),
);
export type Effect = z.infer<typeof effectSchema>;

export interface EventOption {
  /** Paid first. The option is closed to a party that cannot pay. */
  cost?: Partial<Record<Supply, number>>;
  /** Open only to a party with a companion who has this perk. */
  perk?: Perk;
  effect?: Effect;
  /** What may happen in place of `effect`. */
  risk?: { chance: number; effect: Effect };
}

export interface TrailEvent {
  id: string;
  /** Trouble comes at the risk that the way ahead shows; other events come by luck. */
  trouble: boolean;
  terrains: readonly Terrain[];
  seasons: readonly Season[];
  /** Whether the player chooses. If not, the first open option happens. */
  asks: boolean;
  options: readonly EventOption[];
}

/** The part of a theme that the rules need. */
export interface Theme {
  id: string;
  /** How many default names it has. */
  people: number;
  /** Whether the trainer's Pokémon come along, and wild ones appear. */
  pokemon: boolean;
  events: readonly TrailEvent[];
}

/** Counts through the theme's default names, starting again after the last. */
export function defaultNameAt({ people }: Theme, place: number): number {
  return place % people;
}
