// Incense brings a run of spawns to one channel. Each comes with a press or a chat message, so nothing runs on a timer.
import { CHOICES } from '../../engine/encounter.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { type Incense, SPAWNS_PER_INCENSE } from '../../engine/server/incense.ts';
import { type ServerSettings, spawnsComeIn } from '../../engine/server/server.ts';
import { incenses } from '../../store/records/server.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import { consumeItem, type Offer, offerOf } from '../shop/bag.ts';
import { readSettings } from './settings.ts';
import { bringOut, noteIncense, type SpawnView } from './spawns.ts';

/** The server's settings, if spawns can come in the channel of this visit. */
async function settingsForSpawns(visit: Visit): Promise<ServerSettings | Refusal> {
  const { game, serverId, channelId, botIsMember, problemIn } = visit;
  const listed = game.catalog.all.length;
  if (listed < CHOICES) return { refused: 'too-few-species', needed: CHOICES, listed };
  if (!serverId) return { refused: 'servers-only' };
  if (!botIsMember) return { refused: 'no-spawns-here', elsewhere: [] };
  const settings = await readSettings(game, serverId);
  const working = settings.spawnChannels.filter((id) => spawnsComeIn(settings, id) && !problemIn(id));
  return working.includes(channelId) ? settings : { refused: 'no-spawns-here', elsewhere: working };
}

export async function offerIncense(visit: Visit): Promise<Offer | Refusal> {
  const settings = await settingsForSpawns(visit);
  if (isRefused(settings)) return settings;
  const incense = await visit.game.store.peek(incenses, visit.channelId);
  if (incense) return { refused: 'incense-burning', incense };
  return play(visit, (turn) => offerOf(turn, 'incense'));
}

/** Lights incense in this channel, buying it first unless the bag holds one. `step` is that of the offer. */
export async function lightIncense(visit: Visit, step: number): Promise<Incense | Refusal> {
  const { game, channelId } = visit;
  const settings = await settingsForSpawns(visit);
  if (isRefused(settings)) return settings;
  const lit = await play(visit, async (turn): Promise<Incense | Refusal> => {
    const burning = await turn.tx.get(incenses, channelId);
    if (burning) return { refused: 'incense-burning', incense: burning };
    const refusal = await consumeItem(turn, 'incense', step);
    if (refusal) return refusal;
    const incense = { id: game.newId(), left: SPAWNS_PER_INCENSE };
    turn.tx.set(incenses, channelId, incense);
    return incense;
  });
  if (!isRefused(lit)) noteIncense(game, channelId, lit.left);
  return lit;
}

/** Anybody in the channel may call the next spawn of its incense. */
export async function callNextSpawn(visit: Visit, incenseId: string): Promise<SpawnView | Refusal> {
  const { game, channelId } = visit;
  const settings = await settingsForSpawns(visit);
  if (isRefused(settings)) return settings;
  const spawn = await game.store.transact(async (tx): Promise<SpawnView | Refusal> => {
    const incense = await tx.get(incenses, channelId);
    if (!incense) return { refused: 'incense-over' };
    if (incense.id !== incenseId) return { refused: 'incense-burning', incense };
    return bringOut(visit, tx, channelId, settings);
  });
  if (!isRefused(spawn)) noteIncense(game, channelId, spawn.incenseLeft);
  return spawn;
}
