// Pings a trainer when what they track spawns in a server where they asked for that.
//
// A server lists those who asked, each with the number that they last tracked, so a spawn reads one record to find whom
// it may concern. The list is only a lead: their own records have the last word on every ping.
import { hasWanted } from '../../engine/collection/pokedex.ts';
import { shuffled } from '../../engine/dice.ts';
import { spawnsComeIn } from '../../engine/server/server.ts';
import type { SpeciesRef } from '../../engine/species.ts';
import { searchLogs } from '../../store/records/catching.ts';
import { pingLists, pingServers } from '../../store/records/server.ts';
import type { Transaction } from '../../store/transaction.ts';
import { editSearchLog } from '../catching/search-log.ts';
import { meterOf } from '../catching/tracking.ts';
import { peekEntry } from '../collection/dex.ts';
import type { Game, Place, Visit } from '../game.ts';
import { eraseTrainerFrom } from '../personal-data.ts';
import { play } from '../play.ts';
import { mayPlay } from '../policy/gate.ts';
import type { Turn } from '../turn.ts';
import { editToForget, unlessUnreadable } from '../unreadable.ts';
import { rememberedSettings } from './settings.ts';

export const MOST_PINGED = 10;
const FORGOTTEN_PER_COMMIT = 25;

/**
 * A trainer's pings in this server. It is `unavailable` while they are off and nothing spawns here. It is `withheld` while
 * they are on and the quarry is known only by its number, since a ping would put a name to it.
 */
export type PingState = 'on' | 'off' | 'withheld' | 'unavailable';

function saveServers(tx: Transaction, trainerId: string, serverIds: string[]): void {
  if (serverIds.length > 0) tx.set(pingServers, trainerId, serverIds);
  else tx.delete(pingServers, trainerId);
}

/** Makes the trainer's choice for this server, if `wanted` is given, and tells all their servers what they now track. */
async function updateLists(turn: Turn, hasSpawns: boolean, wanted: boolean | undefined): Promise<PingState> {
  const { tx, trainer, serverId } = turn;
  const { tracking } = await editSearchLog(turn);
  const meter = await meterOf(turn, tracking.quarry, tracking.points);
  const isWithheld = meter?.knownBy === 'number';
  const number = meter && !isWithheld ? meter.species.number : null;

  const asked = new Set(await tx.get(pingServers, trainer.id));
  if (serverId && wanted && hasSpawns) asked.add(serverId);
  if (serverId && wanted === false && asked.delete(serverId))
    await eraseTrainerFrom(tx, pingLists, serverId, trainer.id);
  for (const id of asked) {
    const list = await tx.edit<Record<string, number | null>>(pingLists, id, () => ({}));
    list[trainer.id] = number;
  }
  saveServers(tx, trainer.id, [...asked]);

  if (serverId && asked.has(serverId)) return isWithheld ? 'withheld' : 'on';
  return hasSpawns ? 'off' : 'unavailable';
}

/** Call it whenever a trainer may have chosen a quarry. Tracking goes on even if their choice of pings cannot be read. */
export async function updatePings(visit: Visit, wanted?: boolean): Promise<PingState> {
  const { game, serverId, botIsMember } = visit;
  const settings = serverId && botIsMember ? await rememberedSettings(game, serverId) : undefined;
  const hasSpawns = settings?.spawnChannels.some((id) => spawnsComeIn(settings, id)) ?? false;
  const updating = play(visit, (turn) => updateLists(turn, hasSpawns, wanted));
  return (await unlessUnreadable(game, updating)) ?? 'unavailable';
}

async function wantsPing(game: Game, serverId: string, trainerId: string, wild: SpeciesRef): Promise<boolean> {
  const [asked, log, entry] = await Promise.all([
    game.store.peek(pingServers, trainerId),
    game.store.peek(searchLogs, trainerId),
    peekEntry(game, trainerId, wild.number),
  ]);
  const quarry = log?.tracking.quarry;
  if (!asked?.includes(serverId) || quarry?.number !== wild.number) return false;
  if (quarry.form && quarry.form !== wild.form) return false;
  if (quarry.knownBy === 'number' && !entry) return false;
  return !(quarry.missing && hasWanted(entry, { ...wild, form: quarry.form }));
}

/** Those who are to hear of this spawn. If there are too many, each has the same chance. It takes no lock. */
export async function trainersToPing(place: Place, wild: SpeciesRef): Promise<string[]> {
  const { game, serverId } = place;
  if (!serverId) return [];
  const list = (await game.store.peek(pingLists, serverId)) ?? {};
  const listed = Object.keys(list).filter((id) => list[id] === wild.number && mayPlay(place, id));
  const waiting = listed.length > MOST_PINGED ? shuffled(game.newDice(), listed) : listed;
  const chosen: string[] = [];
  while (waiting.length > 0 && chosen.length < MOST_PINGED) {
    const next = waiting.splice(0, MOST_PINGED - chosen.length);
    const answers = await Promise.all(next.map((id) => unlessUnreadable(game, wantsPing(game, serverId, id, wild))));
    chosen.push(...next.filter((_, at) => answers[at]));
  }
  return chosen;
}

/** For a server's erasure: takes it out of some of its trainers' records, and says whether more remain. */
export async function forgetSomePings(game: Game, tx: Transaction, serverId: string): Promise<boolean> {
  const list = (await tx.edit(pingLists, serverId)) ?? {};
  for (const trainerId of Object.keys(list).slice(0, FORGOTTEN_PER_COMMIT)) {
    const asked = await unlessUnreadable(game, tx.get(pingServers, trainerId));
    const others = asked?.filter((id) => id !== serverId);
    if (others) saveServers(tx, trainerId, others);
    delete list[trainerId];
  }
  return Object.keys(list).length > 0;
}

/** For a deletion: takes the trainer off the list of every server in which they asked. */
export async function leavePingLists(turn: Turn): Promise<void> {
  const { tx, trainer } = turn;
  for (const serverId of (await tx.get(pingServers, trainer.id)) ?? []) {
    const list = await editToForget(turn, pingLists, serverId, trainer.id);
    if (list) await eraseTrainerFrom(tx, pingLists, serverId, trainer.id);
  }
}
