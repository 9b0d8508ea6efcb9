import { clampCp, MAX_CP, type Pokemon } from '../pokemon.ts';
import type { Refusal } from '../refusal.ts';
import { idOf, isListed, type Rarity, refOf, type Species } from '../species.ts';
import type { DexBrief } from './pokedex.ts';

export const MAX_POWER_UPS = 10;
const EVOLUTION_COST: Record<Rarity, number> = { common: 10, uncommon: 15, rare: 20, legendary: 20 };
const POWER_UP_SHARE = 0.04;
const LEAST_POWER_UP_GAIN = 10;
const FIRST_POWER_UP_COST = 3;

export function evolutionCost(species: Species): number {
  return EVOLUTION_COST[species.rarity];
}

/** A Pokémon that was strong for its species is as strong for the next, and never loses CP. */
export function evolvedCp(pokemon: Pokemon, from: Species, into: Species): number {
  return clampCp(pokemon.cp * Math.max(1, into.strength / from.strength));
}

/** The price and result of the next power-up, or null when there is none left or the species' strength is not known. */
export function nextPowerUp(pokemon: Pokemon, species: Species): { cost: number; cp: number } | null {
  const done = pokemon.powerUps ?? 0;
  if (done >= MAX_POWER_UPS || pokemon.cp >= MAX_CP) return null;
  if (!isListed(species)) return null;
  const gain = Math.max(LEAST_POWER_UP_GAIN, species.strength * POWER_UP_SHARE);
  return { cost: FIRST_POWER_UP_COST + done, cp: clampCp(pokemon.cp + gain) };
}

function tooFewCandies({ number, name, candies }: DexBrief, needed: number): Refusal {
  return { refused: 'too-few-candies', species: { number, name }, needed, held: candies };
}

/** Takes the candy from `entry`, and gives the Pokémon as it is afterwards. */
export function evolve(pokemon: Pokemon, entry: DexBrief, from: Species, into: Species): Pokemon | Refusal {
  if (!from.evolutions.includes(idOf(into))) return { refused: 'cannot-evolve' };
  const cost = evolutionCost(from);
  if (entry.candies < cost) return tooFewCandies(entry, cost);
  entry.candies -= cost;
  return { ...pokemon, ...refOf(into), cp: evolvedCp(pokemon, from, into) };
}

/** Takes the candy from `entry`, and gives the Pokémon as it is afterwards. */
export function powerUp(pokemon: Pokemon, entry: DexBrief, species: Species): Pokemon | Refusal {
  if (!isListed(species)) return { refused: 'not-listed' };
  const next = nextPowerUp(pokemon, species);
  if (!next) return { refused: 'fully-powered' };
  if (entry.candies < next.cost) return tooFewCandies(entry, next.cost);
  entry.candies -= next.cost;
  return { ...pokemon, cp: next.cp, powerUps: (pokemon.powerUps ?? 0) + 1 };
}

/** A control's step is one number, so the power-ups take its last two digits. Posted cards depend on this. */
const STEPS_PER_SPECIES = 100;

/** A Pokémon's {@link Growth}, as the step of its card's controls: 2503 is species 25 with three power-ups. */
export function growthOf({ number, powerUps = 0 }: Pokemon): number {
  return number * STEPS_PER_SPECIES + powerUps;
}

/** All that candy can change about a Pokémon. Its CP follows from these. */
export interface Growth {
  species: number;
  powerUps: number;
}

export function parseGrowth(step: number): Growth {
  return { species: Math.floor(step / STEPS_PER_SPECIES), powerUps: step % STEPS_PER_SPECIES };
}
