import { crc32 } from 'node:zlib';
import { hasAnyScore, type Standing, standingOf } from '../../engine/server/standings.ts';
import { boards, standingPages } from '../../store/records/server.ts';
import type { Turn } from '../turn.ts';
import { unlessUnreadable } from '../unreadable.ts';

/** Small pages keep a new score cheap to write, however large the server. */
export const PAGE_SIZE = 25;

/** A board is split into lanes with a lock each, or a busy server's catches would all queue for one. It is part of the format. */
export const LANES = 16;

const laneOf = (serverId: string, trainerId: string): string => `${serverId}:${crc32(trainerId) % LANES}`;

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
