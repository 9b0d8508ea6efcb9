// Where a leaderboard's lines are stored. The three numbers are part of the storage format.
import { crc32 } from 'node:zlib';
import { standingPages } from '../../store/records/boards.ts';
import type { Game } from '../game.ts';
import { orUnreadable, UNREADABLE } from '../unreadable.ts';

/** Small pages keep a new score cheap to write, however large the server. */
export const PAGE_SIZE = 25;

/** A board is split into lanes with a lock each, or a busy server's catches would all queue for one. */
const LANES = 16;

/** Shared standings are spread over this many records: few enough to read for a board, and each small to write. */
const SHARED_RECORDS = 4096;

export function lanesOf(serverId: string): string[] {
  return Array.from({ length: LANES }, (_, lane) => `${serverId}:${lane}`);
}

export function laneOf(serverId: string, trainerId: string): string {
  return `${serverId}:${crc32(trainerId) % LANES}`;
}

export function pageIdOf(lane: string, page: number): string {
  return `${lane}:${page}`;
}

export function sharedIdOf(trainerId: string): string {
  return String(crc32(trainerId) % SHARED_RECORDS);
}

/** How many places a lane has handed out. If its `count` cannot be read, each of its pages is taken to be full. */
export async function placesIn(
  game: Game,
  lane: string,
  count: Promise<{ places: number } | undefined>,
): Promise<number> {
  const counted = await orUnreadable(game, count);
  if (counted !== UNREADABLE) return counted?.places ?? 0;
  for (let page = 0; ; page++) {
    const stored = await orUnreadable(game, game.store.peek(standingPages, pageIdOf(lane, page)));
    if (stored === undefined) return page * PAGE_SIZE;
  }
}
