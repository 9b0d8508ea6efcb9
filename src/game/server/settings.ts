import type { Refusal } from '../../engine/refusal.ts';
import { defaultSettings, flagChannel, type ServerSettings } from '../../engine/server/server.ts';
import { serverSettings } from '../../store/records/server.ts';
import type { Game, Visit } from '../game.ts';
import { unlessUnreadable } from '../unreadable.ts';

export async function readSettings(game: Game, serverId: string | null): Promise<ServerSettings> {
  const stored = serverId && (await unlessUnreadable(game, game.store.peek(serverSettings, serverId)));
  return stored || defaultSettings();
}

/** Shows the settings, after applying `change`. Choosing the spawn channels anew also tries the paused ones again. */
export async function manageSettings(
  { game, serverId, manager, problemIn }: Visit,
  change: Partial<ServerSettings> = {},
): Promise<ServerSettings | Refusal> {
  if (!serverId) return { refused: 'servers-only' };
  if (!manager) return { refused: 'managers-only' };
  return game.store.transact(async (tx) => {
    const settings = await tx.edit(serverSettings, serverId, defaultSettings);
    Object.assign(settings, structuredClone(change), change.spawnChannels && { problems: {} });
    for (const id of [...settings.playChannels, ...settings.spawnChannels]) {
      const problem = problemIn(id);
      if (problem) flagChannel(settings, id, problem);
    }
    return settings;
  });
}
