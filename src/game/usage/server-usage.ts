// A server's play is counted in memory and saved apart from any move, so a move neither waits for it nor writes it.

import { dayOf } from '../../engine/calendar.ts';
import { kept } from '../../engine/groups.ts';
import { hasOldHashes, merged, type ServerUsage } from '../../engine/usage/usage.ts';
import { serverUsages } from '../../store/records/usage.ts';
import type { Game } from '../game.ts';
import { perGame } from '../per-game.ts';
import { asPeriod, countAmong, type UnsavedDay } from './usage.ts';

const SERVERS_PER_COMMIT = 25;
const SERVERS_PER_READ = 100;

interface Unsaved {
  days: Map<number, UnsavedDay>;
  channels: Set<string>;
}

/** By server id. */
const unsavedOf = perGame(() => new Map<string, Unsaved>());

function unsavedIn(game: Game, serverId: string): Unsaved {
  return kept(unsavedOf(game), serverId, () => ({ days: new Map(), channels: new Set() }));
}

/** Notes a channel under which a record may be filed. */
export function noteChannel(game: Game, serverId: string, channelId: string): void {
  unsavedIn(game, serverId).channels.add(channelId);
}

export function countServerUsage(
  game: Game,
  where: { serverId: string; channelId: string },
  userId: string,
  feature: string,
): void {
  const { serverId, channelId } = where;
  const mode = countAmong(unsavedIn(game, serverId).days, game, userId, feature);
  const records = game.areas.find(({ name }) => name === mode)?.records;
  if (mode === 'spawn' || records?.some(({ owner }) => owner === 'channel')) noteChannel(game, serverId, channelId);
}

/** A server's days all hash alike, so that they add up to its week. */
function unsavedUsage(game: Game, serverId: string): ServerUsage {
  const { days = [], channels = [] } = unsavedOf(game).get(serverId) ?? {};
  return { days: [...days].map(([number, day]) => asPeriod(day, number, serverId)), channels: [...channels] };
}

export async function readServerUsage(game: Game, serverId: string): Promise<ServerUsage> {
  return merged(await game.store.peek(serverUsages, serverId), unsavedUsage(game, serverId), dayOf(game.now()));
}

/** A commit that fails may still have happened, so its counts are dropped rather than risk counting them twice. */
export async function saveServerUsage(game: Game): Promise<void> {
  const unsaved = unsavedOf(game);
  const serverIds = [...unsaved.keys()];
  while (serverIds.length > 0) {
    const batch = new Map(serverIds.splice(0, SERVERS_PER_COMMIT).map((id) => [id, unsavedUsage(game, id)]));
    for (const id of batch.keys()) unsaved.delete(id);
    await game.store.transact(async (tx) => {
      for (const [id, counted] of batch) {
        tx.set(serverUsages, id, merged(await tx.get(serverUsages, id), counted, dayOf(game.now())));
      }
    });
  }
}

/**
 * Saving a server's counts drops its old days, so this saves those in which nobody has played since. Discord's time must
 * agree that they are old, so that a wrong clock on the host drops nothing.
 */
export async function forgetOldPlayers(
  game: Game,
  serverIds: readonly string[],
  discordNow: () => Promise<number>,
): Promise<void> {
  for (let first = 0; first < serverIds.length; first += SERVERS_PER_READ) {
    const ids = serverIds.slice(first, first + SERVERS_PER_READ);
    const usages = await game.store.peekMany(serverUsages, ids);
    for (const [at, id] of ids.entries()) {
      const usage = usages[at];
      if (!usage || !hasOldHashes(usage, dayOf(game.now()))) continue;
      if (hasOldHashes(usage, dayOf(await discordNow()))) unsavedIn(game, id);
    }
  }
  await saveServerUsage(game);
}
