import { crc32 } from 'node:zlib';
import { dayOf } from '../../engine/calendar.ts';
import { type Board, hasAnyScore, type Place, rank, type Standing, standingOf } from '../../engine/server/standings.ts';
import { boards, standingPages } from '../../store/records/server.ts';
import type { Game, Visit } from '../game.ts';
import { readInSlices } from '../slices.ts';
import type { Turn } from '../turn.ts';
import { unlessUnreadable } from '../unreadable.ts';

/** Small pages keep a new score cheap to write, however large the server. */
const PAGE_SIZE = 25;
/** A board is split into lanes with a lock each, or a busy server's catches would all queue for one. It is part of the format. */
const LANES = 16;
const TOP = 10;

const laneOf = (serverId: string, trainerId: string): string => `${serverId}:${crc32(trainerId) % LANES}`;

export interface Leaderboard {
  board: Board;
  top: Place[];
  own: Place | undefined;
  ranked: number;
}

async function writeLine({ game, tx, trainer }: Turn, serverId: string, line: Standing | null): Promise<void> {
  const page = await unlessUnreadable(
    game,
    tx.edit(standingPages, `${laneOf(serverId, trainer.id)}:${trainer.boards[serverId]}`, () => []),
  );
  const at = page?.findIndex(({ id }) => id === trainer.id) ?? -1;
  page?.splice(at < 0 ? page.length : at, 1, ...(line ? [line] : []));
}

/** Enters a trainer on this server's boards once they have a score, and copies a changed score to all their servers. */
export async function postStanding(turn: Turn, serverId: string | null, changed: boolean): Promise<void> {
  const { game, tx, trainer } = turn;
  const standing = standingOf(trainer);
  const servers = changed ? Object.keys(trainer.boards) : [];
  if (serverId && !(serverId in trainer.boards) && hasAnyScore(standing)) {
    const board = await unlessUnreadable(
      game,
      tx.edit(boards, laneOf(serverId, trainer.id), () => ({ places: 0 })),
    );
    if (board) {
      trainer.boards[serverId] = Math.floor(board.places++ / PAGE_SIZE);
      servers.push(serverId);
    }
  }
  for (const server of servers) await writeLine(turn, server, standing);
}

export async function leaveLeaderboards(turn: Turn): Promise<void> {
  for (const server of Object.keys(turn.trainer.boards)) await writeLine(turn, server, null);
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
