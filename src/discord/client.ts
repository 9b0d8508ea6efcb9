import { Client, DiscordAPIError, Events, GatewayCloseCodes, GatewayIntentBits, Options, Status } from 'discord.js';
import type { Log } from '../log.ts';
import { reasonOf, SetupError } from '../setup-error.ts';

const NEW_TOKEN =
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

/** Neither intent is privileged. GuildMessages tells of chat, without its words, for spawns. */
export function createClient({ token, apiUrl, shards }: Connection, log: Log): Client {
  const keepSelf = { maxSize: 0, keepOverLimit: ({ id }: { id: string }): boolean => id === client.user?.id };
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.GuildMessages],
    ...(shards ? { shardCount: shards.count, shards: shards.ids } : { shards: 'auto' }),
    rest: apiUrl ? { api: apiUrl } : {},
    // An interaction brings all that the game needs, so nothing that grows with players or chat is kept.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      ReactionManager: 0,
      UserManager: keepSelf,
      GuildMemberManager: keepSelf,
    }),
  });
  client.rest.setToken(token);
  client.on(Events.Error, (error) => log.error({ err: error }, 'The Discord client failed'));
  client.on(Events.ShardError, (error, shard) => log.warn({ err: error, shard }, 'The gateway connection failed'));
  client.on(Events.ShardReconnecting, (shard) => log.info({ shard }, 'The gateway connection closed'));
  client.on(Events.ShardResume, (shard) => log.info({ shard }, 'The gateway connection resumed'));
  return client;
}

export function isConnected(client: Client): boolean {
  return client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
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

export function cannotConnect(error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  if (error instanceof DiscordAPIError && error.status === 401)
    return new SetupError('Discord refused DISCORD_TOKEN.', NEW_TOKEN);
  return new SetupError(
    `Could not connect to Discord (${reasonOf(error)}).`,
    'Check the network, DISCORD_TOKEN, and DISCORD_API_URL if you set it.',
  );
}
