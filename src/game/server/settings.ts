import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../engine/calendar.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { defaultSettings, flagChannel, type ServerSettings } from '../../engine/server/server.ts';
import { spawnRegionsOf } from '../../engine/server/spawn-odds.ts';
import { isSalvaged } from '../../store/record-kind.ts';
import { serverSettings } from '../../store/records/server.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Game, Visit } from '../game.ts';
import { perGame } from '../per-game.ts';

export interface SettingsView {
  settings: ServerSettings;
  /** Whether the settings differ from those before this move. */
  changed: boolean;
  /** Given only when the bot is not a member of the server. */
  inviteLink: string | undefined;
  /** Every region that could be chosen for spawns, and whether spawns come from it. */
  regions: { name: string; chosen: boolean }[];
}

export async function readSettings(game: Game, serverId: string | null): Promise<ServerSettings> {
  if (serverId === null) return defaultSettings();
  const stored = await game.store.peek(serverSettings, serverId);
  return stored ?? defaultSettings();
}

/** By server id. */
const rememberedBy = perGame(() => new LRUCache<string, Promise<ServerSettings>>({ max: 20_000, ttl: 10 * MINUTE }));

/**
 * The settings from memory, for chat, which is too frequent to ask the database about. A server's chat and its
 * `/settings` reach the same process, so a change is seen at once. One made elsewhere is seen within ten minutes.
 */
export async function rememberedSettings(game: Game, serverId: string): Promise<ServerSettings> {
  const remembered = rememberedBy(game);
  const known = remembered.get(serverId);
  if (known) return known;
  const reading = readSettings(game, serverId);
  remembered.set(serverId, reading);
  try {
    return await reading;
  } catch (error) {
    remembered.delete(serverId);
    throw error;
  }
}

/** Runs a transaction that may change a server's settings, and forgets the remembered ones. */
export async function changeSettings<T>(
  game: Game,
  serverId: string,
  work: (tx: Transaction) => Promise<T>,
): Promise<T> {
  try {
    return await game.store.transact(work);
  } finally {
    rememberedBy(game).delete(serverId);
  }
}

/** Saves what was recovered of unreadable settings, and shows them. */
export async function mendSettings(visit: Visit): Promise<SettingsView | Refusal> {
  const { game, serverId, manager } = visit;
  if (!serverId) return { refused: 'servers-only' };
  if (!manager) return { refused: 'managers-only' };
  await changeSettings(game, serverId, async (tx) => {
    const settings = await tx.get(serverSettings, serverId);
    if (!settings || !isSalvaged(settings)) return;
    delete settings.playChannelsAreLost;
    tx.set(serverSettings, serverId, settings);
  });
  return manageSettings(visit);
}

/** Shows the settings, after applying `change`. Choosing the spawn channels anew also tries the paused ones again. */
export async function manageSettings(
  { game, serverId, manager, botIsMember, problemIn }: Visit,
  change: Partial<ServerSettings> = {},
): Promise<SettingsView | Refusal> {
  if (!serverId) return { refused: 'servers-only' };
  if (!manager) return { refused: 'managers-only' };
  // The id of @everyone is the server's own.
  if (change.pingRole === serverId) return { refused: 'everyone-role' };
  return changeSettings(game, serverId, async (tx): Promise<SettingsView | Refusal> => {
    const settings = await tx.edit(serverSettings, serverId, defaultSettings);
    if (isSalvaged(settings))
      return { refused: 'settings-unreadable', isClosed: settings.playChannelsAreLost === true };
    const before = structuredClone(settings);
    Object.assign(settings, structuredClone(change));
    if (change.spawnChannels) settings.problems = {};
    for (const id of [...settings.playChannels, ...settings.spawnChannels]) {
      const problem = problemIn(id);
      if (problem) flagChannel(settings, id, problem);
    }
    const changed = !isDeepStrictEqual(settings, before);
    const inUse = spawnRegionsOf(game.catalog, settings.spawnRegions);
    const regions = game.catalog.regions.map((region) => ({ name: region.name, chosen: inUse.includes(region) }));
    return { settings, changed, regions, inviteLink: botIsMember ? undefined : game.inviteLink };
  });
}
