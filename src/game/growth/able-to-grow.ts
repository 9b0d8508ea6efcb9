import { standInsFor } from '../../engine/collection/box-summary.ts';
import { evolve, powerUp } from '../../engine/collection/growth.ts';
import { evolvesSooner } from '../../engine/collection/new-evolutions.ts';
import { type Pokemon, strongestFirst } from '../../engine/pokemon.ts';
import { isRefused } from '../../engine/refusal.ts';
import { evolutionsOf, speciesOf } from '../../engine/species.ts';
import { readBox } from '../collection/box.ts';
import { readBoxSummary } from '../collection/box-summary.ts';
import { readDexSummary } from '../collection/dex.ts';
import type { Turn } from '../turn.ts';

export type Growing = 'evolve' | 'power-up';

/** Gives a test of whether the move would succeed now. It is tried on a copy of the entry, so it spends no candy. */
async function trialOf(turn: Turn, move: Growing): Promise<(pokemon: Pokemon) => boolean> {
  const { catalog } = turn.game;
  const entries = new Map((await readDexSummary(turn)).map((entry) => [entry.number, entry]));
  return (pokemon) => {
    const entry = entries.get(pokemon.number);
    if (!entry) return false;
    const species = speciesOf(catalog, pokemon);
    if (move === 'power-up') return !isRefused(powerUp(pokemon, { ...entry }, species));
    return evolutionsOf(catalog, species).some((into) => !isRefused(evolve(pokemon, { ...entry }, species, into)));
  };
}

/** Whether {@link findAbleToGrow} would find one, told without reading the box. */
export async function isAnyAbleToGrow(turn: Turn, move: Growing): Promise<boolean> {
  const wouldSucceed = await trialOf(turn, move);
  const summary = await readBoxSummary(turn);
  return Object.keys(summary.held).some((id) => standInsFor(summary, turn.game.catalog, id, 1).some(wouldSucceed));
}

/** The best Pokémon to evolve or power up, of those for which the move would succeed now. */
export async function findAbleToGrow(turn: Turn, move: Growing): Promise<Pokemon | undefined> {
  const wouldSucceed = await trialOf(turn, move);
  const compare = move === 'evolve' ? evolvesSooner : strongestFirst;
  let best: Pokemon | undefined;
  for (const pokemon of await readBox(turn)) {
    const isBetter = !best || compare(pokemon, best) < 0;
    if (isBetter && wouldSucceed(pokemon)) best = pokemon;
  }
  return best;
}
