import type { Pokemon } from '../../../engine/pokemon.ts';
import type { Game } from '../../../game/game.ts';
import type { Turn } from '../../../game/turn.ts';
import { salePrices } from '../records.ts';

const PRICES_KEPT = 5;

const pricesId = (species: number, shiny = false): string => `${species}:${Number(shiny)}`;

/** What the last few of a species sold for, newest first. Shinies are counted apart. */
export async function recentPrices({ store }: Game, species: number, shiny = false): Promise<number[]> {
  return (await store.peek(salePrices, pricesId(species, shiny))) ?? [];
}

export async function recordPrice({ tx }: Turn, { number, shiny }: Pokemon, price: number): Promise<void> {
  const id = pricesId(number, shiny);
  const before = (await tx.get(salePrices, id)) ?? [];
  tx.set(salePrices, id, [price, ...before].slice(0, PRICES_KEPT));
}

export function forgetPrices({ store }: Game, species: number): Promise<void> {
  return store.transact(async (tx) => {
    for (const shiny of [false, true]) tx.delete(salePrices, pricesId(species, shiny));
  });
}
