import { evolve, powerUp } from '../../engine/collection/growth.ts';
import { evolvesSooner } from '../../engine/collection/new-evolutions.ts';
import { type Pokemon, strongestFirst } from '../../engine/pokemon.ts';
import { isRefused } from '../../engine/refusal.ts';
import { evolutionsOf, speciesOf } from '../../engine/species.ts';
import { readBox } from '../collection/box.ts';
import { readDex } from '../collection/dex.ts';
import type { Turn } from '../turn.ts';

/** The best Pokémon to evolve or power up, of those for which the move would succeed now. */
export async function findAbleToGrow(turn: Turn, move: 'evolve' | 'power-up'): Promise<Pokemon | undefined> {
  const { catalog } = turn.game;
  const entries = new Map((await readDex(turn)).map((entry) => [entry.number, entry]));

  // The move is tried on a copy of the entry, so that it spends no candy.
  function wouldSucceed(pokemon: Pokemon): boolean {
    const entry = entries.get(pokemon.number);
    if (!entry) return false;
    const species = speciesOf(catalog, pokemon);
    if (move === 'power-up') return !isRefused(powerUp(pokemon, { ...entry }, species));
    return evolutionsOf(catalog, species).some((into) => !isRefused(evolve(pokemon, { ...entry }, species, into)));
  }

  const compare = move === 'evolve' ? evolvesSooner : strongestFirst;
  let best: Pokemon | undefined;
  for (const pokemon of await readBox(turn)) {
    const isBetter = !best || compare(pokemon, best) < 0;
    if (isBetter && wouldSucceed(pokemon)) best = pokemon;
  }
  return best;
}
