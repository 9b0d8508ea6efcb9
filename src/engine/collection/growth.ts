import type { Refusal } from '../refusal.ts';
import type { Rarity, Species } from '../species.ts';
import type { DexEntry } from './pokedex.ts';
import { clampCp, MAX_CP, type Pokemon } from './pokemon.ts';

export const MAX_POWER_UPS = 10;
const EVOLUTION_COST: Record<Rarity, number> = { common: 10, uncommon: 15, rare: 20, legendary: 20 };
const POWER_UP_SHARE = 0.04;

export function evolutionCost(species: Species): number {
  return EVOLUTION_COST[species.rarity];
}

/** A Pokémon that was strong for its species is as strong for the next, and never loses CP. */
export function evolvedCp(pokemon: Pokemon, from: Species, into: Species): number {
  return clampCp(pokemon.cp * Math.max(1, into.strength / from.strength));
}

/** The price and result of the next power-up, or null when there is none left. */
export function nextPowerUp(pokemon: Pokemon, species: Species): { cost: number; cp: number } | null {
  const done = pokemon.powerUps ?? 0;
  if (done >= MAX_POWER_UPS || pokemon.cp >= MAX_CP) return null;
  return { cost: 3 + done, cp: clampCp(pokemon.cp + Math.max(10, species.strength * POWER_UP_SHARE)) };
}

function spend(entry: DexEntry, cost: number): Refusal | undefined {
  if (entry.candies < cost) return { refused: 'too-few-candies', name: entry.name, needed: cost, held: entry.candies };
  entry.candies -= cost;
  return undefined;
}

export function evolve(pokemon: Pokemon, entry: DexEntry, from: Species, into: Species): Refusal | undefined {
  if (!from.evolutions.includes(into.number)) return { refused: 'cannot-evolve' };
  const refusal = spend(entry, evolutionCost(from));
  if (!refusal) Object.assign(pokemon, { cp: evolvedCp(pokemon, from, into), number: into.number, name: into.name });
  return refusal;
}

export function powerUp(pokemon: Pokemon, entry: DexEntry, species: Species): Refusal | undefined {
  const next = nextPowerUp(pokemon, species);
  if (!next) return { refused: 'fully-powered' };
  const refusal = spend(entry, next.cost);
  if (!refusal) Object.assign(pokemon, { cp: next.cp, powerUps: (pokemon.powerUps ?? 0) + 1 });
  return refusal;
}
