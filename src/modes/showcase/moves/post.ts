import type { Refusal } from '../../../engine/refusal.ts';
import { findInBox } from '../../../game/collection/box.ts';
import { type Held, held } from '../../../game/collection/listing.ts';
import type { Visit } from '../../../game/game.ts';
import { play } from '../../../game/play.ts';
import { showcases } from '../records.ts';
import { isWorthPosting, nextPostAt } from '../rules/showcase.ts';
import { readShowcase } from './privacy.ts';

/** Gives one of the trainer's shiny or legendary Pokémon, for the whole channel to see. */
export async function postPokemon(visit: Visit, pokemonId: string): Promise<Held | Refusal> {
  if (visit.forcedPrivate) return { refused: 'forced-private' };
  return play(visit, async (turn): Promise<Held | Refusal> => {
    const { tx, trainer, now } = turn;
    const showcase = await readShowcase(turn);
    const until = nextPostAt(showcase, now);
    if (until !== undefined) return { refused: 'just-posted', until };
    const found = await findInBox(turn, pokemonId);
    if (!found) return { refused: 'nothing-to-post' };
    const pokemon = held(turn, found);
    if (!isWorthPosting(pokemon, pokemon.species)) return { refused: 'nothing-to-post' };
    tx.set(showcases, trainer.id, { ...showcase, postedAt: now });
    return pokemon;
  });
}
