import { isDeepStrictEqual } from 'node:util';
import { standingOf } from '../../engine/boards/standings.ts';
import type { Visit } from '../game.ts';
import type { Turn } from '../turn.ts';
import { joinBoards, postStanding } from './standings.ts';
import { tallyUp } from './tally.ts';

/** Gives the step that shows on the leaderboards what a move has changed for one of its trainers. */
export function watchScores(turn: Turn, visit: Visit): () => Promise<void> {
  const { trainer } = turn;
  const before = standingOf(trainer);
  return async () => {
    const changed = !isDeepStrictEqual(standingOf(trainer), before);
    const newSpecies = trainer.speciesCaught - before.pokedex;
    if (newSpecies > 0) await tallyUp(turn, 'species', newSpecies);
    // Somebody who was only invited to something has not played here.
    const played = changed || trainer.id === visit.user.id;
    if (played) await joinBoards(turn, visit.serverId);
    if (changed) await postStanding(turn);
  };
}
