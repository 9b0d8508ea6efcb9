import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events } from 'discord.js';
import { type Connection, learnedBy } from '../discord/client.ts';
import { createDispatcher } from '../discord/dispatch.ts';
import { fatalCloseOf } from '../discord/login.ts';
import { createRouter, type RouterOptions } from '../discord/router.ts';
import { type Spawner, watchChat } from '../discord/spawner.ts';
import { startUpkeep } from '../discord/upkeep.ts';
import { type Game, realWorld, type World } from '../game/game.ts';
import { adoptSpecies } from '../game/renumbering/adopt.ts';
import { logDamageOnce } from '../game/unreadable.ts';
import { saveUsage } from '../game/usage/usage.ts';
import { createLog, type Log } from '../log.ts';
import { createPainter, type Painter } from '../pictures/painter.ts';
import { routesOf } from '../routes.ts';
import { SetupError } from '../setup-error.ts';
import { nameOf, sqlitePathOf } from '../store/address.ts';
import type { Database } from '../store/database.ts';
import type { Locks } from '../store/locks.ts';
import { openDatabase } from '../store/open.ts';
import { createStore } from '../store/store.ts';
import { checkApplication, connectGateway, registerCommands } from './connect.ts';
import { type LoadedContent, loadCheckedContent } from './content.ts';
import { backupWarning, keepNewestBackup, ranBeforeWarning } from './earlier-saves.ts';
import { rulesOf } from './game.ts';
import type { Health } from './monitor.ts';
import { keepFirstLeague, rememberPacks, watchPacks } from './packs-check.ts';
import { type Settings, secretsOf } from './settings.ts';
import { checkStart, describeChanges } from './species-check.ts';
import { outlastOutages } from './waiting.ts';

export interface Bot {
  game: Game;
  inviteLink: string;
  /** Resolves once every shard of this process is connected. Each plays without waiting for the others. */
  connected: Promise<void>;
  /** Resolves if Discord closes the connection for good, or another process renumbers the species. */
  failed: Promise<SetupError>;
  health(): Promise<Health>;
  /** Does the periodic work now, without waiting for its time. */
  runUpkeep(): Promise<void>;
  /** Finishes the moves under way, then lets go of Discord and the database. */
  stop(): Promise<void>;
}

/** The parts that a test may swap for faulty or predictable ones, and that metrics listen to. */
export interface Parts extends RouterOptions {
  /** In place of the packs on the disk. */
  packs?: LoadedContent;
  world?: World;
  log?: Log;
  paint?: Painter;
  locks?: Locks;
  wrapDatabase?(database: Database): Database;
}

const HEALTH_READ_MS = 2000;

function answersRead(database: Database): Promise<boolean> {
  // A key that was never asked for, so that no cache can answer for the database.
  const read = database.read([`health:${realWorld.newId()}`]).then(Boolean, () => false);
  return Promise.race([read, sleep(HEALTH_READ_MS, false, { ref: false })]);
}

/** Answers interactions and watches chat. Closing the database is left to the caller. */
async function goOnline(
  connection: Connection,
  game: Game,
  parts: Parts,
): Promise<{ client: Client; runUpkeep(): Promise<void>; disconnect(): Promise<void> }> {
  const { paint = createPainter(game.content.sprites) } = parts;
  const router = createRouter(createDispatcher(game, routesOf(game)), game.content.words, paint, game.log, parts);
  let spawner: Spawner | undefined;
  const client = await connectGateway(connection, game.log, (newClient) => {
    newClient.on(Events.InteractionCreate, router.route);
    spawner = watchChat(newClient, game, paint);
  });
  const upkeep = startUpkeep(client, game);
  return {
    client,
    async runUpkeep() {
      await spawner?.clearExpired();
      await upkeep.run();
    },
    async disconnect() {
      await Promise.all([router.drain(), spawner?.drain()]);
      await upkeep.stop();
      await client.destroy();
    },
  };
}

/** Resolves once the commands are registered and a shard is connected. It waits for as long as an outage lasts. */
export async function startBot(settings: Settings & { token: string }, parts: Parts = {}): Promise<Bot> {
  const { world = realWorld, log = createLog(settings.logLevel, secretsOf(settings)) } = parts;
  const { databaseUrl } = settings;

  const { content: loaded, summary, warnings, fingerprint } = parts.packs ?? (await loadCheckedContent(settings));
  const { catalog } = loaded;
  const isShared = !sqlitePathOf(databaseUrl);
  log.info(summary);
  for (const warning of warnings) log.warn(warning);

  const database = await outlastOutages('the database', log, () => openDatabase(databaseUrl, log));
  try {
    log.info(`Saves are kept in ${nameOf(databaseUrl)}${database.isNew ? ', which is new' : ''}`);
    if (database.isNew) keepNewestBackup(databaseUrl);
    const lostSavesWarning = database.isNew ? backupWarning(databaseUrl) : undefined;
    if (lostSavesWarning) log.warn(lostSavesWarning);

    const store = createStore(parts.wrapDatabase?.(database) ?? database, parts.locks, logDamageOnce(log));
    const adoption = await checkStart(settings, catalog, store);
    const content = keepFirstLeague(loaded, adoption.before.packs?.leagues);
    const rules = rulesOf(settings, content);

    log.info('Connecting to Discord');
    const application = await checkApplication(settings, log);
    const ranBefore = await registerCommands(settings, application, routesOf(rules).commands, rules.content.words, log);
    if (database.isNew && ranBefore && !lostSavesWarning) log.warn(ranBeforeWarning(databaseUrl));

    const game: Game = {
      ...world,
      store,
      log,
      ...rules,
      hostIds: new Set([...application.ownerIds, ...(settings.hostIds ?? [])]),
      inviteLink: application.inviteLink,
    };
    const adopted = await adoptSpecies(game, adoption);
    if (!adopted)
      throw new SetupError('Another process has just started with other species.', 'Give them all the same.');
    if (adoption.confirmed.length > 0) log.warn(describeChanges(adoption.confirmed));
    await rememberPacks(game, fingerprint, isShared);

    const { client, runUpkeep, disconnect } = await goOnline(settings, game, parts);
    const { connectedShards } = learnedBy(client);
    log.info(
      { species: catalog.all.length, shards: [...client.ws.shards.keys()] },
      `Playing as ${client.user?.username}`,
    );
    return {
      game,
      inviteLink: game.inviteLink,
      connected: connectedShards.all,
      runUpkeep,
      failed: Promise.race([fatalCloseOf(client), ...(isShared ? [watchPacks(client, game, fingerprint)] : [])]),
      health: async () => ({ database: await answersRead(database), gateway: connectedShards.hasAll() }),
      async stop() {
        await disconnect();
        await saveUsage(game);
        await database.close();
      },
    };
  } catch (error) {
    await database.close();
    throw error;
  }
}
