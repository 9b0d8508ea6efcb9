// What the game needs to know of each server, kept from gateway events in place of discord.js's far larger caches.
import { deserialize, serialize } from 'node:v8';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import {
  type APIGuildChannel,
  type APIOverwrite,
  type APIRole,
  type Client,
  Constants,
  GatewayDispatchEvents as Event,
  Events,
  type GatewayDispatchPayload,
  type GatewayGuildCreateDispatchData,
  type GatewayReadyDispatchData,
  type GuildChannelType,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { ChannelProblem } from '../engine/channel-problem.ts';
import { canSpawn, type Overwrite, overwritesOf, relevantBits, type Standing } from './permissions.ts';

/** Every interaction in a thread names its channel again, so forgetting a thread costs little. */
const THREADS_REMEMBERED = 10_000;

/** The details of this many servers are kept unpacked, so that a run of events or questions unpacks a server once. */
const SERVERS_UNPACKED = 50;

type Details = Standing & { channels: Map<string, readonly Overwrite[]> };

interface Server {
  shardId: number;
  locale?: string;
  /** Its details, as they were when they last left the unpacked ones. */
  packed?: string;
}

/** Details are seldom needed, and take a tenth of the memory packed. A string costs less to keep than a buffer. */
function pack(details: Details): string {
  return deflateRawSync(serialize(details), { level: 1 }).toString('latin1');
}

function unpack(packed: string): Details {
  return deserialize(inflateRawSync(Buffer.from(packed, 'latin1')));
}

export interface Servers {
  hasBot(serverId: string | null): boolean;
  /** Every server of this process's shards that has the bot, also those that have not arrived or are in an outage. */
  all(): string[];
  /** The language that Discord has for the server. */
  localeOf(serverId: string): string | undefined;
  /** The channel or forum that a thread is in. Any other channel has none. */
  parentOf(channelId: string): string | undefined;
  /** Discord sends no chat from a channel that the bot cannot see, so such a problem would never show as a failed post. */
  problemIn(serverId: string | null, channelId: string): ChannelProblem | undefined;
}

type AnyChannel = Pick<APIGuildChannel<GuildChannelType>, 'id' | 'guild_id' | 'parent_id'> & {
  type: number;
  permission_overwrites?: APIOverwrite[];
};

export function trackServers(client: Client): Servers {
  const servers = new Map<string, Server>();
  const threadParents = new LRUCache<string, string>({ max: THREADS_REMEMBERED });
  const unpacked = new LRUCache<Server, Details>({
    max: SERVERS_UNPACKED,
    dispose(details, server) {
      server.packed = pack(details);
    },
  });
  let botId = '';

  /** They may be changed in place. There are none until Discord has described the server, which an outage can delay. */
  function detailsOf(serverId: string | null | undefined): Details | undefined {
    const server = servers.get(serverId ?? '');
    if (!server) return undefined;
    if (server.packed && !unpacked.has(server)) unpacked.set(server, unpack(server.packed));
    return unpacked.get(server);
  }

  /** A new session lists the shard's servers, without those that removed the bot while it was away. */
  function startSession({ user, guilds }: GatewayReadyDispatchData, shardId: number): void {
    botId = user.id;
    for (const [id, server] of servers) {
      if (server.shardId === shardId) servers.delete(id);
    }
    for (const { id } of guilds) servers.set(id, { shardId });
  }

  function noteThread({ id, type, parent_id }: AnyChannel): void {
    if (!Constants.ThreadChannelTypes.includes(type)) return;
    if (parent_id) threadParents.set(id, parent_id);
  }

  function noteChannel(serverId: string | undefined, { id, permission_overwrites = [] }: AnyChannel): void {
    detailsOf(serverId)?.channels.set(id, overwritesOf(permission_overwrites));
  }

  function noteRole(serverId: string, { id, permissions }: APIRole): void {
    detailsOf(serverId)?.roles.set(id, relevantBits(permissions));
  }

  function noteOwnRoles(serverId: string, roleIds: string[]): void {
    const details = detailsOf(serverId);
    if (details) details.ownRoleIds = roleIds;
  }

  function noteLocale(serverId: string, locale: string): void {
    const server = servers.get(serverId);
    if (server) server.locale = locale;
  }

  function noteServer(guild: GatewayGuildCreateDispatchData, shardId: number): void {
    if (guild.unavailable) return;
    const ownRoleIds = guild.members.find(({ user }) => user.id === botId)?.roles ?? [];
    const server = { shardId, locale: guild.preferred_locale };
    servers.set(guild.id, server);
    unpacked.set(server, { botId, everyoneId: guild.id, ownRoleIds, roles: new Map(), channels: new Map() });
    for (const role of guild.roles) noteRole(guild.id, role);
    for (const channel of guild.channels) noteChannel(guild.id, channel);
    for (const thread of guild.threads ?? []) noteThread(thread);
  }

  client.on(Events.Raw, ({ t: event, d: data }: GatewayDispatchPayload, shardId: number) => {
    switch (event) {
      case Event.Ready:
        startSession(data, shardId);
        break;
      case Event.GuildCreate:
        noteServer(data, shardId);
        break;
      case Event.GuildUpdate:
        noteLocale(data.id, data.preferred_locale);
        break;
      case Event.GuildDelete:
        // An unavailable server is only out of reach for a while, and still has the bot.
        if (!data.unavailable) servers.delete(data.id);
        break;
      case Event.GuildRoleCreate:
      case Event.GuildRoleUpdate:
        noteRole(data.guild_id, data.role);
        break;
      case Event.GuildRoleDelete:
        detailsOf(data.guild_id)?.roles.delete(data.role_id);
        break;
      case Event.GuildMemberUpdate:
        if (data.user.id === botId) noteOwnRoles(data.guild_id, data.roles);
        break;
      case Event.ChannelCreate:
      case Event.ChannelUpdate:
        noteChannel(data.guild_id, data);
        break;
      case Event.ChannelDelete:
        detailsOf(data.guild_id)?.channels.delete(data.id);
        break;
      case Event.ThreadCreate:
        noteThread(data);
        break;
      case Event.ThreadDelete:
        threadParents.delete(data.id);
        break;
      case Event.InteractionCreate:
        // The gateway never announces a private thread, or one in a channel that the bot cannot see.
        if (data.channel) noteThread(data.channel);
        break;
    }
  });

  return {
    hasBot: (serverId) => serverId !== null && servers.has(serverId),
    all: () => [...servers.keys()],
    localeOf: (serverId) => servers.get(serverId)?.locale,
    parentOf: (channelId) => threadParents.get(channelId),
    problemIn(serverId, channelId) {
      const details = detailsOf(serverId);
      if (!details) return undefined;
      const overwrites = details.channels.get(threadParents.get(channelId) ?? channelId);
      if (!overwrites) return 'deleted';
      return canSpawn(details, overwrites) ? undefined : 'no-permission';
    },
  };
}
