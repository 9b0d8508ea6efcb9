import { GatewayIntentBits } from 'discord.js';
import { requireChannel } from './channel-messages.ts';
import type { Mishaps, State } from './state.ts';
import { wireChannel, wireGuild } from './wire.ts';
import { type Channel, type ChannelKind, type Guild, type GuildRules, newId } from './world.ts';

/** Mishaps that a test can arrange. The refusals that they cause are not counted as faults. */
export interface Staging {
  stage(mishaps: Mishaps): void;
  /** The bot may post this many channel messages in each window. Headers say so, and one more gets a 429. */
  limitPosts(posts: number, ms: number): void;
  /** Changes the first guild. The bot is told when it joins or leaves. */
  changeGuild(rules: Partial<GuildRules>): void;
  /** Adds a channel or thread to the first guild, and gives its id. The bot is not told of a private thread. */
  addChannel(kind: ChannelKind, parentId?: string): string;
  /** Sends any gateway event to shard 0. */
  sendEvent(event: string, data: object): void;
  /** The bot's messages to the channel are refused with 50013. */
  forbidChannel(id: string, forbidden?: boolean): void;
  /** Sends CHANNEL_DELETE. From then on the channel's routes are refused with 10003. */
  deleteChannel(id: string): void;
  /** A moderator deletes it, or its reader dismisses it. Edits are then refused with 10008. */
  deleteMessage(id: string): void;
  /** Cuts every connection. Clients resume, and are sent the events that they missed. */
  dropGateway(): void;
  /** Ends every session with a close code, such as the fatal 4004. */
  closeGateway(code: number): void;
  /** Moves Discord's clock, which dates interactions and times their tokens. */
  skipTime(ms: number): void;
}

export function createStaging(state: State, home: Guild): Staging {
  const { gateway, messages } = state;
  const announce = (event: string, data: object): void =>
    gateway.dispatch(event, data, home.id, GatewayIntentBits.Guilds);
  return {
    stage(mishaps) {
      Object.assign(state.staged, mishaps);
    },
    limitPosts(posts, ms) {
      state.postLimit = { posts, ms, used: 0, resetsAt: 0 };
    },
    changeGuild(rules) {
      const wasMember = home.install === 'member';
      Object.assign(home, rules);
      const isMember = home.install === 'member';
      if (isMember && !wasMember) announce('GUILD_CREATE', wireGuild(home));
      if (wasMember && isMember) announce('GUILD_UPDATE', wireGuild(home));
      if (wasMember && !isMember) announce('GUILD_DELETE', { id: home.id });
    },
    addChannel(kind, parentId) {
      const channel: Channel = { id: newId(), name: kind, guildId: home.id, kind, parentId, forbidden: false };
      home.channels.push(channel);
      if (home.install === 'member' && kind !== 'private-thread') {
        announce(parentId ? 'THREAD_CREATE' : 'CHANNEL_CREATE', wireChannel(channel));
      }
      return channel.id;
    },
    sendEvent: (event, data) => gateway.dispatch(event, data),
    forbidChannel(id, forbidden = true) {
      const channel = requireChannel(state, id);
      channel.forbidden = forbidden;
      gateway.dispatch('CHANNEL_UPDATE', wireChannel(channel), channel.guildId, GatewayIntentBits.Guilds);
    },
    deleteChannel(id) {
      const channel = requireChannel(state, id);
      for (const guild of state.guilds) guild.channels = guild.channels.filter((other) => other !== channel);
      for (const message of messages.all()) if (message.channelId === id) messages.delete(message);
      const event = channel.parentId ? 'THREAD_DELETE' : 'CHANNEL_DELETE';
      gateway.dispatch(event, wireChannel(channel), channel.guildId, GatewayIntentBits.Guilds);
    },
    deleteMessage(id) {
      const message = messages.get(id);
      if (message) messages.delete(message);
    },
    dropGateway: () => gateway.disconnect(),
    closeGateway: (code) => gateway.disconnect(code),
    skipTime(ms) {
      state.skippedMs += ms;
    },
  };
}
