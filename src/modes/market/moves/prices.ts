import type { Pokemon } from '../../../engine/pokemon.ts';
import { formsOf, idOf, type SpeciesId } from '../../../engine/species.ts';
import type { Game } from '../../../game/game.ts';
import type { Turn } from '../../../game/turn.ts';
import { salePrices } from '../records.ts';

const PRICES_KEPT = 5;

export const pricesId = (species: SpeciesId, shiny = false): string => `${species}:${Number(shiny)}`;

/** What the last few of a species sold for, newest first. Shinies and forms are counted apart. */
export async function recentPrices({ store }: Game, species: SpeciesId, shiny = false): Promise<number[]> {
  return (await store.peek(salePrices, pricesId(species, shiny))) ?? [];
}

export async function recordPrice({ tx }: Turn, pokemon: Pokemon, price: number): Promise<void> {
  const id = pricesId(idOf(pokemon), pokemon.shiny);
  const before = (await tx.get(salePrices, id)) ?? [];
  tx.set(salePrices, id, [price, ...before].slice(0, PRICES_KEPT));
}

export function forgetPrices({ store, catalog }: Game, number: number): Promise<void> {
  const ids = [number, ...formsOf(catalog, number).map(idOf)];
  return store.transact(async (tx) => {
    for (const id of ids) {
      for (const shiny of [false, true]) tx.delete(salePrices, pricesId(id, shiny));
    }
  });
}
