// Takes the numbers off the spawns that chat brought and nobody caught. It works from memory, so a spawn that was posted
// before a restart loses them only when somebody presses one.
import { type Client, Routes } from 'discord.js';
import type { Game } from '../game/game.ts';
import type { Reader } from '../screens/reader.ts';
import { spawnLeftScreen } from '../screens/server/spawn.ts';
import { incenses, spawns } from '../store/records/server.ts';
import { type Renderer, sendScreen } from './payload.ts';

const LOOK_EVERY_MS = 5000;

export interface PostedSpawn {
  id: string;
  deadline: number;
  channelId: string;
  messageId: string;
  reader: Reader;
  renderer: Renderer;
}

export interface SpawnExpiry {
  watch(spawn: PostedSpawn): void;
  /** Clears those whose time is up now, without waiting for the next look. It never throws. */
  clearExpired(): Promise<void>;
  stop(): void;
}

export function startSpawnExpiry(client: Client, game: Game): SpawnExpiry {
  const watched = new Set<PostedSpawn>();

  async function clear({ id, channelId, messageId, reader, renderer }: PostedSpawn): Promise<void> {
    const latest = await game.store.peek(spawns, channelId);
    if (latest?.id !== id || latest.taken) return;
    const screen = spawnLeftScreen(await game.store.peek(incenses, channelId), reader);
    const route = Routes.channelMessage(channelId, messageId);
    await sendScreen(screen, renderer, ({ message }) => client.rest.patch(route, { body: message }));
  }

  async function clearExpired(): Promise<void> {
    for (const spawn of watched) {
      // A guess that was made at the last moment has been saved by the next look.
      if (game.now() < spawn.deadline + LOOK_EVERY_MS) continue;
      watched.delete(spawn);
      await clear(spawn).catch((error: unknown) => game.log.debug({ err: error }, 'An expired spawn kept its buttons'));
    }
  }

  const timer = setInterval(clearExpired, LOOK_EVERY_MS).unref();
  return {
    watch(spawn) {
      watched.add(spawn);
    },
    clearExpired,
    stop() {
      clearInterval(timer);
      watched.clear();
    },
  };
}
