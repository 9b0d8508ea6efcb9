import { type APIUser, SnowflakeUtil } from 'discord.js';

export interface Person {
  id: string;
  name: string;
  /** Has Manage Server. */
  manager?: boolean;
  bot?: boolean;
}

export interface Channel {
  id: string;
  name: string;
  guildId: string;
  /** The bot may not send messages here. */
  forbidden: boolean;
}

export interface Guild {
  id: string;
  name: string;
  channels: Channel[];
}

export interface GuildPlan {
  name: string;
  channels: string[];
}

export type Place = { kind: 'server'; id: string; channel: Channel } | { kind: 'dm' | 'private'; id: string };

export const botPerson: Person = { id: '200000000000000001', name: 'Tallgrass', bot: true };
export const applicationId = botPerson.id;

/** A group chat that the bot is not in, reached through a user install. */
export const privateChatId = '200000000000000002';

export const newId = (): string => SnowflakeUtil.generate().toString();

/** Worked out rather than stored, so that any number of players costs no memory. */
export const dmChannelId = (person: Person): string => String(BigInt(person.id) + 10n ** 17n);

// One more than a multiple of 2 to 8: the first guild is always on shard 1, apart from the DMs on shard 0.
const firstGuildTime = 840n * 60_000_000n + 1n;

/** Ids depend only on position, so they are the same on every run. */
export function buildGuilds(plans: GuildPlan[]): Guild[] {
  return plans.map(({ name, channels }, guildIndex) => {
    const id = (firstGuildTime + BigInt(guildIndex)) << 22n;
    const toChannel = (channelName: string, index: number): Channel => ({
      id: String(id + BigInt(index + 1)),
      name: channelName,
      guildId: String(id),
      forbidden: false,
    });
    return { id: String(id), name, channels: channels.map(toChannel) };
  });
}

export const shardOf = (guildId: string | undefined, shardCount: number): number =>
  guildId ? Number((BigInt(guildId) >> 22n) % BigInt(shardCount)) : 0;

export function findChannel(guilds: Guild[], id: string): Channel | undefined {
  return guilds.flatMap(({ channels }) => channels).find((channel) => channel.id === id);
}

export function findPlace(guilds: Guild[], person: Person, id: string): Place | undefined {
  if (id === privateChatId) return { kind: 'private', id };
  const channel = findChannel(guilds, id);
  if (channel) return { kind: 'server', id, channel };
  return id === dmChannelId(person) ? { kind: 'dm', id } : undefined;
}

export const guildIdOf = (place: Place): string | undefined =>
  place.kind === 'server' ? place.channel.guildId : undefined;

export function wireUser({ id, name, bot = false }: Person): APIUser {
  return { id, username: name.toLowerCase(), global_name: name, discriminator: '0', avatar: null, bot };
}
