import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Events } from 'discord.js';
import { routes } from '../../commands/index.ts';
import { bundledCatalog } from '../content/bundled.ts';
import { readSpeciesFile } from '../content/species-file.ts';
import { cannotConnect, createClient, fatalClose, isConnected } from '../discord/client.ts';
import { createDispatcher } from '../discord/dispatch.ts';
import { fetchApplication, register } from '../discord/registration.ts';
import { createRouter, type RouterOptions } from '../discord/router.ts';
import { watchChat } from '../discord/spawner.ts';
import { type Game, realWorld, type World } from '../game/game.ts';
import { logDamageOnce } from '../game/unreadable.ts';
import { createLog, type Log } from '../log.ts';
import { createPainter, type Painter } from '../pictures/painter.ts';
import type { SetupError } from '../setup-error.ts';
import type { Database } from '../store/database.ts';
import type { Locks } from '../store/locks.ts';
import { openDatabase } from '../store/open.ts';
import { createStore } from '../store/store.ts';
import type { Health } from './monitor.ts';
import { type Settings, secretsOf } from './settings.ts';

export interface Bot {
  game: Game;
  inviteLink: string;
  /** Resolves if Discord closes the connection for good. */
  failed: Promise<SetupError>;
  health(): Promise<Health>;
  /** Finishes the moves under way, then lets go of Discord and the database. */
  stop(): Promise<void>;
}

/** The parts that a test may swap for faulty or predictable ones, and that metrics listen to. */
export interface Parts extends RouterOptions {
  world?: World;
  log?: Log;
  paint?: Painter;
  locks?: Locks;
  wrapDatabase?(database: Database): Database;
}

/** Resolves once the bot is connected and its commands are registered. */
export async function startBot(settings: Settings & { token: string }, parts: Parts = {}): Promise<Bot> {
  const { world = realWorld, log = createLog(settings.logLevel, secretsOf(settings)), paint = createPainter() } = parts;
  const catalog = settings.speciesFile === undefined ? bundledCatalog : readSpeciesFile(settings.speciesFile);
  const database = await openDatabase(settings.databaseUrl);
  const store = createStore(parts.wrapDatabase?.(database) ?? database, parts.locks, logDamageOnce(log));
  const game: Game = {
    ...world,
    store,
    catalog,
    log,
    doubleTapMs: settings.doubleTapMs,
    searchCooldownMs: settings.searchCooldownSeconds * 1000,
    inviteLink: '',
  };

  const client = createClient(settings, log);
  const router = createRouter(createDispatcher(game, routes), paint, log, parts);
  const spawner = watchChat(client, game, paint);
  client.on(Events.InteractionCreate, router.route);
  const failed = new Promise<SetupError>((resolve) =>
    client.on(Events.ShardDisconnect, ({ code }) => resolve(fatalClose(code))),
  );

  async function health(): Promise<Health> {
    // A key that was never asked for, so that no cache can answer for the database.
    const read = database.read([`health:${realWorld.newId()}`]).then(Boolean, () => false);
    return { database: await Promise.race([read, sleep(2000, false, { ref: false })]), gateway: isConnected(client) };
  }

  async function stop(): Promise<void> {
    await Promise.all([router.drain(), spawner.drain()]);
    await client.destroy();
    await database.close();
  }

  try {
    const application = await fetchApplication(client.rest);
    game.inviteLink = application.inviteLink;
    // Commands belong to the whole bot. Only one process registers them, so two versions never undo each other's.
    if (settings.shards?.ids.includes(0) ?? true) await register(client.rest, application, routes.commands, log);
    const ready = Promise.all([once(client, Events.ClientReady), client.login(settings.token)]);
    await Promise.race([ready, failed.then((error) => Promise.reject(error))]);
    log.info(
      { species: catalog.all.length, shards: [...client.ws.shards.keys()] },
      `Playing as ${client.user?.username}`,
    );
    return { game, inviteLink: application.inviteLink, failed, health, stop };
  } catch (error) {
    await stop();
    throw cannotConnect(error);
  }
}
