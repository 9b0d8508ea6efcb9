import { chance } from '../../../engine/dice.ts';
import type { Species } from '../../../engine/species.ts';
import type { Expedition } from './expedition.ts';
import type { Terrain } from './map.ts';
import type { Theme } from './theme.ts';

const SIGHTING = 0.35;

export const HABITAT: Record<Terrain, string[]> = {
  plains: ['Normal', 'Electric', 'Flying', 'Fairy', 'Psychic'],
  forest: ['Bug', 'Grass', 'Poison', 'Ghost', 'Dark'],
  mountains: ['Rock', 'Fighting', 'Ice', 'Steel', 'Dragon'],
  desert: ['Ground', 'Fire'],
  river: ['Water'],
};

/** Rolls for a wild Pokémon after a journey that ended with nothing else to settle, and in which nobody fell. */
export function spotsWild({ dice, phase, halt, news }: Expedition, theme: Theme): boolean {
  if (!theme.pokemon || phase !== 'trail' || halt) return false;
  if (news[0]?.kind !== 'travelled') return false;
  if (news.some(({ kind }) => kind === 'fell')) return false;
  return chance(dice, SIGHTING);
}

/** The species at home in a terrain; or all of them, when an owner's file has none that is. */
export function suitedTo(terrain: Terrain, pool: readonly Species[]): readonly Species[] {
  const suited = pool.filter(({ types }) => types.some((type) => HABITAT[terrain].includes(type)));
  return suited.length > 0 ? suited : pool;
}
