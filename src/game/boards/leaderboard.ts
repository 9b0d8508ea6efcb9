import {
  type Board,
  CORE_BOARDS,
  type Leaderboard,
  rank,
  type Standing,
  withoutScores,
} from '../../engine/boards/standings.ts';
import { dayOf } from '../../engine/calendar.ts';
import type { Area, Setup, Visit } from '../game.ts';
import { play } from '../play.ts';
import { isMarked } from '../policy/moderation.ts';
import { linesOf } from './reading.ts';
import { restoreLine } from './standings.ts';
import { lineOf } from './tally.ts';

export interface OffersBoards extends Area {
  boards?: readonly Board[];
}

/** The weekly ones come last. */
export function boardsOf({ areasOn }: Setup): Board[] {
  const boards = [...CORE_BOARDS, ...areasOn.flatMap((area: OffersBoards) => area.boards ?? [])];
  return [...boards.filter(({ weekly }) => !weekly), ...boards.filter(({ weekly }) => weekly)];
}

/** Where there is no such board, the Pokédex's is shown. */
export function findBoard(setup: Setup, id: string | null | undefined): Board {
  return boardsOf(setup).find((board) => board.id === id) ?? CORE_BOARDS[0];
}

/** Like any move, this enters the trainer on the server's boards, so one who has only played elsewhere finds their place. */
function readOwnStanding(visit: Visit, serverId: string): Promise<Standing> {
  return play(visit, async (turn) => {
    await restoreLine(turn, serverId);
    return lineOf(turn);
  });
}

/** The asker's own score comes from their save, however old the other lines are. */
export async function readLeaderboard(visit: Visit, serverId: string, boardId?: string | null): Promise<Leaderboard> {
  const board = findBoard(visit.game, boardId);
  const own = await readOwnStanding(visit, serverId);
  const lines = await linesOf(visit, serverId);
  const day = dayOf(visit.game.now());
  if (!isMarked(visit, 'unranked', own.id)) return rank(lines, own, board, day);
  return { ...rank(lines, withoutScores(own), board, day), unranked: true };
}
