import { dayOf } from '../../engine/calendar.ts';
import { type Board, type Place, rank, type Standing } from '../../engine/server/standings.ts';
import { boards, standingPages } from '../../store/records/server.ts';
import type { Game, Visit } from '../game.ts';
import { readInSlices } from '../slices.ts';
import { unlessUnreadable } from '../unreadable.ts';
import { LANES, PAGE_SIZE } from './standings.ts';

const TOP = 10;

export interface Leaderboard {
  board: Board;
  top: Place[];
  own: Place | undefined;
  ranked: number;
}

async function pagesIn(game: Game, lane: string): Promise<string[]> {
  const places = (await unlessUnreadable(game, game.store.peek(boards, lane)))?.places ?? 0;
  return Array.from({ length: Math.ceil(places / PAGE_SIZE) }, (_, page) => `${lane}:${page}`);
}

/** Reads one server's pages without locking them, so that a look at the board holds up nobody's catch. */
export async function readLeaderboard({ game, user }: Visit, serverId: string, board: Board): Promise<Leaderboard> {
  const lanes = await Promise.all(Array.from({ length: LANES }, (_, lane) => pagesIn(game, `${serverId}:${lane}`)));
  const readPage = async (id: string): Promise<Standing[]> =>
    (await unlessUnreadable(game, game.store.peek(standingPages, id))) ?? [];
  const pages = await readInSlices(lanes.flat(), (ids) => Promise.all(ids.map(readPage)));
  const ranking = rank(pages.flat(), board, dayOf(game.now()));
  return { board, top: ranking.slice(0, TOP), own: ranking.find(({ id }) => id === user.id), ranked: ranking.length };
}
