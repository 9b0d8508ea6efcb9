// What autocomplete offers.

import { nameKey, searchSpecies } from '../../content/names.ts';
import { sorted } from '../../engine/collection/filter.ts';
import type { Pokemon } from '../../engine/collection/pokemon.ts';
import { isRefused } from '../../engine/refusal.ts';
import { type Species, speciesOf } from '../../engine/species.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { readBox } from './box.ts';
import { findHeld } from './browse-box.ts';
import { type Held, held } from './listing.ts';

const MOST = 25;

export interface Holding extends Species {
  count: number;
}

/** The species in a box, in order of number. */
export function holdingsOf({ game }: Turn, box: readonly Pokemon[]): Holding[] {
  const holdings = new Map<number, Holding>();
  for (const pokemon of box) {
    const holding = holdings.get(pokemon.number) ?? { ...speciesOf(game.catalog, pokemon), count: 0 };
    holding.count++;
    holdings.set(pokemon.number, holding);
  }
  return [...holdings.values()].sort((a, b) => a.number - b.number);
}

/** The Pokémon whose species or nickname is like the text. */
export function searchBox(turn: Turn, box: readonly Pokemon[], typed: string): Pokemon[] {
  const numbers = new Set(searchSpecies(holdingsOf(turn, box), typed).map(({ number }) => number));
  const key = nameKey(typed);
  return box.filter(({ number, nickname }) => numbers.has(number) || (nickname && nameKey(nickname).includes(key)));
}

export function suggestHeldSpecies(visit: Visit, typed: string): Promise<Holding[]> {
  return play(visit, async (turn) => searchSpecies(holdingsOf(turn, await readBox(turn)), typed).slice(0, MOST));
}

export function suggestPokemon(visit: Visit, typed: string): Promise<Held[]> {
  return play(visit, async (turn) =>
    sorted(searchBox(turn, await readBox(turn), typed), 'cp', MOST).map((pokemon) => held(turn, pokemon)),
  );
}

/** One Pokémon for each CP that starts with the digits, weakest first. */
export function suggestCps(visit: Visit, species: string | null, digits: string): Promise<Held[]> {
  return play(visit, async (turn) => {
    const found = await findHeld(turn, species);
    const byCp = new Map(
      isRefused(found) ? [] : found.filter(({ cp }) => String(cp).startsWith(digits)).map((one) => [one.cp, one]),
    );
    return [...byCp.values()]
      .sort((a, b) => a.cp - b.cp)
      .slice(0, MOST)
      .map((pokemon) => held(turn, pokemon));
  });
}
