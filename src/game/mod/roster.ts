// The list of servers that have had the bot or have records. It tells which of them removed it, even while the bot was off.
import { crc32 } from 'node:zlib';
import { DAY } from '../../engine/calendar.ts';
import { boards } from '../../store/records/boards.ts';
import { type Roster, rosters } from '../../store/records/mod.ts';
import { moderations } from '../../store/records/policy.ts';
import { serverSettings } from '../../store/records/server.ts';
import { serverUsages } from '../../store/records/usage.ts';
import type { Game } from '../game.ts';
import { perGame } from '../per-game.ts';
import { eraseServer } from './erase-server.ts';

export const KEPT_AFTER_REMOVAL = 30 * DAY;

/** Part of the storage format. */
const ROSTERS = 64;

/** What this process knows from Discord. */
export interface Sighting {
  /** The servers that have the bot, or have had it since the last review. */
  members: ReadonlySet<string>;
  /** Those that have been seen with the bot or its commands since then. */
  seen: ReadonlySet<string>;
  /** Those in which anybody has used the game since then, even through a user install. */
  played: ReadonlySet<string>;
  /** As of this moment. It is `unknown` for another process's server, and while its shard is not connected. */
  presenceIn(serverId: string): 'present' | 'absent' | 'unknown';
  /** Discord's time, so that a wrong clock on the host erases nothing early. */
  now(): Promise<number>;
}

function rosterIdOf(serverId: string): string {
  return String(crc32(serverId) % ROSTERS);
}

/** Every roster's id, with those of the servers that belong in it. */
function byRoster(serverIds: readonly string[]): Map<string, string[]> {
  const groups = new Map(Array.from({ length: ROSTERS }, (_, at): [string, string[]] => [String(at), []]));
  for (const serverId of serverIds) groups.get(rosterIdOf(serverId))?.push(serverId);
  return groups;
}

/** What the store held when this process first looked, less the servers that it has erased since. */
const foundBy = perGame((): { serverIds?: Set<string> } => ({}));

async function serversWithRecords(game: Game): Promise<Set<string>> {
  const found = foundBy(game);
  if (found.serverIds) return found.serverIds;
  const serverIds = new Set<string>();
  for (const kind of [boards, serverSettings, moderations, serverUsages]) {
    for (const id of await game.store.idsOf(kind)) {
      const serverId = /^\d+/.exec(id)?.[0];
      if (serverId) serverIds.add(serverId);
    }
  }
  found.serverIds = serverIds;
  return serverIds;
}

/** What the roster should say of a server that does not have the bot now. */
function entryOfAbsent(
  serverId: string,
  entry: Roster[string] | undefined,
  sighting: Sighting,
  now: number,
): Roster[string] {
  if (entry === null || sighting.members.has(serverId)) return now;
  if (typeof entry === 'number') return entry > now || sighting.seen.has(serverId) ? now : entry;
  if (!entry || entry.idleSince > now || sighting.played.has(serverId)) return { idleSince: now };
  return entry;
}

/** The entries that must change. */
async function changesTo(roster: Roster, known: readonly string[], sighting: Sighting): Promise<Roster> {
  const changes: Roster = {};
  for (const serverId of new Set([...Object.keys(roster), ...known])) {
    const presence = sighting.presenceIn(serverId);
    const entry = roster[serverId];
    if (presence === 'absent') {
      const next = entryOfAbsent(serverId, entry, sighting, await sighting.now());
      if (next !== entry) changes[serverId] = next;
    } else if (entry !== null && (presence === 'present' || sighting.seen.has(serverId))) {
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
  foundBy(game).serverIds?.delete(serverId);
  game.log.info({ server: serverId }, 'Erased the records of a server that does not have the bot');
}

/** Notes which servers have the bot and which have removed it, and erases those whose time is up. */
export async function reviewServers(game: Game, sighting: Sighting): Promise<void> {
  const known = byRoster([...sighting.members, ...(await serversWithRecords(game))]);
  const due: string[] = [];
  for (const [id, knownHere] of known) {
    // One at a time, since a fleet's rosters are too large to decode in one go while players wait.
    const roster = (await game.store.peek(rosters, id)) ?? {};
    const changes = await changesTo(roster, knownHere, sighting);
    if (Object.keys(changes).length > 0) {
      await game.store.transact(async (tx) => Object.assign(await tx.edit(rosters, id, () => ({})), changes));
    }
    for (const [serverId, entry] of Object.entries({ ...roster, ...changes })) {
      if (entry === null || sighting.presenceIn(serverId) !== 'absent') continue;
      const since = typeof entry === 'number' ? entry : entry.idleSince;
      if ((await sighting.now()) - since >= KEPT_AFTER_REMOVAL) due.push(serverId);
    }
  }
  for (const serverId of due) await eraseUnlessBack(game, serverId, sighting);
}
