// A server's play is counted in memory and saved apart from any move, so a move neither waits for it nor writes it.
import { hash } from 'node:crypto';
import { dayOf } from '../../engine/calendar.ts';
import { type Activity, merged, noActivity, PLAYER_BITS } from '../../engine/usage/activity.ts';
import { activities } from '../../store/records/usage.ts';
import type { Game } from '../game.ts';
import { perGame } from '../per-game.ts';

const SERVERS_PER_COMMIT = 25;

/** The features that are part of another mode. */
const MODE_OF: Record<string, string> = { boss: 'raid', showcase: 'pokemon' };

interface Unsaved {
  days: Map<number, { bits: Set<number>; moves: Record<string, number> }>;
  channels: Set<string>;
}

/** By server id. */
const unsavedOf = perGame(() => new Map<string, Unsaved>());

function unsavedIn(game: Game, serverId: string): Unsaved {
  const unsaved = unsavedOf(game).get(serverId) ?? { days: new Map(), channels: new Set() };
  unsavedOf(game).set(serverId, unsaved);
  return unsaved;
}

/** Notes a channel under which a spawn or a raid may be stored. */
export function noteChannel(game: Game, serverId: string, channelId: string): void {
  unsavedIn(game, serverId).channels.add(channelId);
}

export function countActivity(
  game: Game,
  where: { serverId: string; channelId: string },
  userId: string,
  feature: string,
): void {
  const { serverId, channelId } = where;
  const { days } = unsavedIn(game, serverId);
  const today = dayOf(game.now());
  const counts = days.get(today) ?? { bits: new Set<number>(), moves: {} };
  days.set(today, counts);
  const mode = MODE_OF[feature] ?? feature;
  counts.moves[mode] = (counts.moves[mode] ?? 0) + 1;
  counts.bits.add(hash('sha256', `${serverId}:${userId}`, 'buffer').readUInt16BE() % PLAYER_BITS);
  if (mode === 'raid' || mode === 'spawn') noteChannel(game, serverId, channelId);
}

function activityOf(unsaved: Unsaved | undefined): Activity {
  if (!unsaved) return noActivity();
  const days = [...unsaved.days].map(([day, { bits, moves }]) => {
    const players = [...bits].reduce((all, bit) => all | (1n << BigInt(bit)), 0n);
    return { day, moves, players: players.toString(16) };
  });
  return { days, channels: [...unsaved.channels] };
}

export async function readActivity(game: Game, serverId: string): Promise<Activity> {
  const saved = (await game.store.peek(activities, serverId)) ?? noActivity();
  return merged(saved, activityOf(unsavedOf(game).get(serverId)), dayOf(game.now()));
}

/** A commit that fails may still have happened, so its counts are dropped rather than risk counting them twice. */
export async function saveActivity(game: Game): Promise<void> {
  const unsaved = unsavedOf(game);
  const serverIds = [...unsaved.keys()];
  while (serverIds.length > 0) {
    const batch = new Map(serverIds.splice(0, SERVERS_PER_COMMIT).map((id) => [id, activityOf(unsaved.get(id))]));
    for (const id of batch.keys()) unsaved.delete(id);
    await game.store.transact(async (tx) => {
      for (const [id, counted] of batch) {
        const saved = (await tx.get(activities, id)) ?? noActivity();
        tx.set(activities, id, merged(saved, counted, dayOf(game.now())));
      }
    });
  }
}
