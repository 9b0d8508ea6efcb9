import { isDeepStrictEqual } from 'node:util';
import { standingOf } from '../../engine/boards/standings.ts';
import { boards, sharedStandings } from '../../store/records/boards.ts';
import type { Visit } from '../game.ts';
import type { LikelyRead } from '../read-ahead.ts';
import type { Turn } from '../turn.ts';
import { laneOf, sharedIdOf } from './layout.ts';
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

/** Where a new score is written, and where a place on the server's board is taken. */
export function likelyBoardReads(trainerId: string, serverId: string | null): LikelyRead[] {
  const shared: LikelyRead = [sharedStandings, sharedIdOf(trainerId)];
  return serverId ? [shared, [boards, laneOf(serverId, trainerId)]] : [shared];
}
