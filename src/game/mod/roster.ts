// The list of servers that have had the bot. It tells which of them removed it, even while the bot was off.
import { crc32 } from 'node:zlib';
import { DAY } from '../../engine/calendar.ts';
import { type Roster, rosters } from '../../store/records/mod.ts';
import type { Game } from '../game.ts';
import { eraseServer } from './erase-server.ts';

export const KEPT_AFTER_REMOVAL = 30 * DAY;

/** Part of the storage format. */
const ROSTERS = 64;

/** What this process knows from Discord. */
export interface Sighting {
  /** The servers that have the bot, or have had it since the last review. */
  members: readonly string[];
  /** Whether the server has been seen with the bot or its commands since the last review. */
  wasSeen(serverId: string): boolean;
  /** As of this moment. It is `unknown` for another process's server, and while its shard is not connected. */
  presenceIn(serverId: string): 'present' | 'absent' | 'unknown';
  /** Discord's time, so that a wrong clock on the host erases nothing early. */
  now(): Promise<number>;
}

function rosterIdOf(serverId: string): string {
  return String(crc32(serverId) % ROSTERS);
}

/** The entries that must change. */
async function changesTo(roster: Roster, members: readonly string[], sighting: Sighting): Promise<Roster> {
  const changes: Roster = {};
  for (const serverId of new Set([...Object.keys(roster), ...members])) {
    const presence = sighting.presenceIn(serverId);
    const removedAt = roster[serverId];
    if (presence === 'absent') {
      const now = await sighting.now();
      const startsNow = typeof removedAt !== 'number' || removedAt > now || sighting.wasSeen(serverId);
      if (startsNow) changes[serverId] = now;
    } else if (removedAt !== null && (presence === 'present' || sighting.wasSeen(serverId))) {
      changes[serverId] = null;
    }
  }
  return changes;
}

async function eraseUnlessBack(game: Game, serverId: string, sighting: Sighting): Promise<void> {
  for await (const _ of eraseServer(game, serverId)) {
    if (sighting.presenceIn(serverId) !== 'absent') return;
  }
  await game.store.transact(async (tx) => {
    const roster = await tx.edit(rosters, rosterIdOf(serverId));
    delete roster?.[serverId];
  });
  game.log.info({ server: serverId }, 'Erased the records of a server that had removed the bot');
}

/** Notes which servers have the bot and which have removed it, and erases those whose time is up. */
export async function reviewServers(game: Game, sighting: Sighting): Promise<void> {
  const ids = Array.from({ length: ROSTERS }, (_, at) => String(at));
  const stored = await game.store.peekMany(rosters, ids);
  const due: string[] = [];
  for (const [at, id] of ids.entries()) {
    const roster = stored[at] ?? {};
    const members = sighting.members.filter((serverId) => rosterIdOf(serverId) === id);
    const changes = await changesTo(roster, members, sighting);
    if (Object.keys(changes).length > 0) {
      await game.store.transact(async (tx) => Object.assign(await tx.edit(rosters, id, () => ({})), changes));
    }
    for (const [serverId, removedAt] of Object.entries({ ...roster, ...changes })) {
      if (removedAt === null || sighting.presenceIn(serverId) !== 'absent') continue;
      if ((await sighting.now()) - removedAt >= KEPT_AFTER_REMOVAL) due.push(serverId);
    }
  }
  for (const serverId of due) await eraseUnlessBack(game, serverId, sighting);
}
