import {
  Client,
  DefaultRestOptions,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  type RateLimitData,
  REST,
} from 'discord.js';
import { MINUTE } from '../engine/calendar.ts';
import type { Log } from '../log.ts';
import { SetupError } from '../setup-error.ts';
import { ACKNOWLEDGE_WITHIN_MS, createDiscordClock, type DiscordClock } from './clock.ts';
import { BackoffStrategy } from './reconnect.ts';
import { type Servers, trackServers } from './servers.ts';
import { type ConnectedShards, handleOnlyInteractions, trackShards } from './shards.ts';

export const NEW_TOKEN =
  'In the Developer Portal open your application, choose Bot, press Reset Token, and put the new token in DISCORD_TOKEN.';

export interface Shards {
  /** Over all processes. */
  count: number;
  /** Those that this process runs. */
  ids: number[];
}

export interface Connection {
  token: string;
  apiUrl: string | undefined;
  shards?: Shards;
}

/** What a client has learned from Discord since it connected. */
export interface Learned {
  servers: Servers;
  connectedShards: ConnectedShards;
  clock: DiscordClock;
  /** The REST client for answers to interactions, which learns their rate limits apart from the bot's own. */
  answers: REST;
}

const learned = new WeakMap<Client, Learned>();

export function learnedBy(client: Client): Learned {
  const found = learned.get(client);
  if (!found) throw new Error('This client was not made by createClient');
  return found;
}

/** An acknowledgement that must wait this long would come too late, so it fails at once. */
function isHopeless({ route, retryAfter }: RateLimitData): boolean {
  return route.startsWith('/interactions/') && retryAfter >= ACKNOWLEDGE_WITHIN_MS;
}

/** Discord exempts answers from the bot's limit of 50 requests a second, but `client.rest` would hold edits to it. */
function createAnswersRest(api: string): REST {
  return new REST({
    api,
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    rejectOnRateLimit: isHopeless,
    // Each interaction that is edited or followed up leaves a queue of its own behind.
    handlerSweepInterval: MINUTE,
    // A request that was given up is tried again all the same, and each such try would cost an open connection.
    async makeRequest(url, init) {
      init.signal?.throwIfAborted();
      return DefaultRestOptions.makeRequest(url, init);
    },
  });
}

/** Neither intent is privileged. GuildMessages tells of chat, without its words, for spawns. */
export function createClient({ token, apiUrl, shards }: Connection, log: Log): Client {
  const api = apiUrl ?? DefaultRestOptions.api;
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages],
    ...(shards ? { shardCount: shards.count, shards: shards.ids } : { shards: 'auto' }),
    rest: { api },
    ws: { buildStrategy: (manager) => new BackoffStrategy(manager, client, log) },
    makeCache: Options.cacheWithLimits({ UserManager: 0 }),
  });
  learned.set(client, {
    servers: trackServers(client),
    connectedShards: trackShards(client),
    clock: createDiscordClock(client.rest),
    answers: createAnswersRest(api),
  });
  handleOnlyInteractions(client);
  client.rest.setToken(token);
  client.on(Events.Error, (error) => log.error({ err: error }, 'The Discord client failed'));
  client.on(Events.ShardError, (error, shard) => log.warn({ err: error, shard }, 'The gateway connection failed'));
  client.ws.on(GatewayDispatchEvents.Ready, (_data, shard) => log.info({ shard }, 'The gateway connection opened'));
  client.on(Events.ShardReconnecting, (shard) => log.info({ shard }, 'The gateway connection closed'));
  client.on(Events.ShardResume, (shard) => log.info({ shard }, 'The gateway connection resumed'));
  return client;
}

/** For a close after which discord.js no longer reconnects. */
export function fatalClose(code: number): SetupError {
  const remedies: Record<number, string> = {
    [GatewayCloseCodes.AuthenticationFailed]: NEW_TOKEN,
    [GatewayCloseCodes.InvalidShard]: 'Check SHARD_COUNT and SHARD_IDS.',
    [GatewayCloseCodes.ShardingRequired]: 'The bot is in too many servers for its shards: raise SHARD_COUNT.',
  };
  return new SetupError(
    `Discord closed the connection for good: ${code} ${GatewayCloseCodes[code] ?? 'Unknown'}.`,
    remedies[code] ?? 'Update Tallgrass, and report this if it goes on.',
  );
}
