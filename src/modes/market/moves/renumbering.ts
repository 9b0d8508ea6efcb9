import { ENGLISH } from '../../../content/languages.ts';
import { newTrainer } from '../../../engine/trainer.ts';
import type { Game } from '../../../game/game.ts';
import type { IsChanged } from '../../../game/renumbering/survey.ts';
import { loneTurn } from '../../../game/turn.ts';
import { editStall, removeListing } from './stall.ts';

/** A week that is long over, so that the listing goes back to its seller as an expired one does. */
const ENDED = 0;

export function endListings(game: Game, sellerId: string, isChanged: IsChanged): Promise<void> {
  return game.store.transact(async (tx) => {
    const turn = loneTurn(game, tx, newTrainer(sellerId, ''), ENGLISH);
    const stall = await editStall(turn);
    for (const listing of stall.listings.filter(({ pokemon }) => isChanged(pokemon))) {
      await removeListing(turn, listing);
      stall.listings.push({ ...listing, lastWeek: ENDED });
    }
  });
}
