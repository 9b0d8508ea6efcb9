import { type APIUser, SnowflakeUtil } from 'discord.js';

export interface Person {
  id: string;
  name: string;
  /** Has Manage Server. */
  manager?: boolean;
  bot?: boolean;
  /** The language of their Discord. It is en-US if left out. */
  locale?: string | undefined;
}

export type ChannelKind = 'text' | 'voice' | 'forum' | 'thread' | 'private-thread';

export interface Channel {
  id: string;
  name: string;
  guildId: string;
  kind: ChannelKind;
  /** The channel or forum that a thread is in. */
  parentId?: string | undefined;
  /** The bot may not send messages here. */
  forbidden: boolean;
}

/** With `commands-only` the guild has the commands but no bot member. With `none`, only user installs work there. */
export type Install = 'member' | 'commands-only' | 'none';

/** What a guild's managers, or Discord, have decided for it. */
export interface GuildRules {
  install: Install;
  /** Whether members have Use External Apps. Without it, every reply through a user install is private. */
  externalApps: boolean;
  uploads: boolean;
  /** AutoMod blocks any answer that has one of these in it. */
  blockedWords: string[];
  locale: string;
}

/** A role that nobody holds and that grants nothing. It is there to be chosen and mentioned. */
export interface Role {
  id: string;
  name: string;
}

export interface Guild extends GuildRules {
  id: string;
  name: string;
  channels: Channel[];
  roles: Role[];
}

export interface GuildPlan {
  name: string;
  channels: string[];
}

export type Place =
  { kind: 'server'; id: string; channel: Channel; guild: Guild } | { kind: 'dm' | 'private'; id: string };

export const botPerson: Person = { id: '200000000000000001', name: 'Tallgrass', bot: true };
export const applicationId = botPerson.id;

/** Who owns the application, unless a stand-in is told otherwise. */
export const ownerId = '200000000000000004';

/** A group chat that the bot is not in, reached through a user install. */
export const privateChatId = '200000000000000002';

/** An id holds the time at which it was made. */
export const newId = (time = Date.now()): string => SnowflakeUtil.generate({ timestamp: Math.floor(time) }).toString();

/** Worked out rather than stored, so that any number of players costs no memory. */
export const dmChannelId = (person: Person): string => String(BigInt(person.id) + 10n ** 17n);

// One more than a multiple of 2 to 8: the first guild is always on shard 1, apart from the DMs on shard 0.
const firstGuildTime = 840n * 60_000_000n + 1n;

/** Past the ids of any guild's channels. */
const ROLE_ID_OFFSET = 1n << 21n;

/** Ids depend only on position, so they are the same on every run. */
export function buildGuilds(plans: GuildPlan[]): Guild[] {
  return plans.map(({ name, channels }, guildIndex) => {
    const id = (firstGuildTime + BigInt(guildIndex)) << 22n;
    const toChannel = (channelName: string, index: number): Channel => ({
      id: String(id + BigInt(index + 1)),
      name: channelName,
      guildId: String(id),
      kind: 'text',
      forbidden: false,
    });
    const rules: GuildRules = {
      install: 'member',
      externalApps: true,
      uploads: true,
      blockedWords: [],
      locale: 'en-US',
    };
    const roles = [{ id: String(id + ROLE_ID_OFFSET), name: 'Rare hunters' }];
    return { ...rules, id: String(id), name, channels: channels.map(toChannel), roles };
  });
}

export const shardOf = (guildId: string | undefined, shardCount: number): number =>
  guildId ? Number((BigInt(guildId) >> 22n) % BigInt(shardCount)) : 0;

export function findServerPlace(guilds: Guild[], id: string): Extract<Place, { kind: 'server' }> | undefined {
  for (const guild of guilds) {
    const channel = guild.channels.find((candidate) => candidate.id === id);
    if (channel) return { kind: 'server', id, channel, guild };
  }
  return undefined;
}

/** Whether the commands reach this place only through the person's own install. */
export function isUserInstall(place: Place): boolean {
  return place.kind === 'server' ? place.guild.install === 'none' : place.kind === 'private';
}

export function forcesPrivateReplies(place: Place): boolean {
  return place.kind === 'server' && isUserInstall(place) && !place.guild.externalApps;
}

export function findPlace(guilds: Guild[], person: Person, id: string): Place | undefined {
  if (id === privateChatId) return { kind: 'private', id };
  const inServer = findServerPlace(guilds, id);
  if (inServer) return inServer;
  return id === dmChannelId(person) ? { kind: 'dm', id } : undefined;
}

export const guildIdOf = (place: Place): string | undefined =>
  place.kind === 'server' ? place.channel.guildId : undefined;

export function wireUser({ id, name, bot = false }: Person): APIUser {
  return { id, username: name.toLowerCase(), global_name: name, discriminator: '0', avatar: null, bot };
}
