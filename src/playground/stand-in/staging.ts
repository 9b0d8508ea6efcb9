import { GatewayIntentBits } from 'discord.js';
import { requireChannel } from './channel-messages.ts';
import type { State } from './state.ts';
import { wireChannel } from './wire.ts';

/** Mishaps that a test can arrange. The refusals that they cause are not counted as faults. */
export interface Staging {
  /** The next callback is refused with 10062, and its outcome is `lost`. */
  loseNextCallback(): void;
  /** The next interaction is delivered twice. A second acknowledgement is refused with 40060. */
  repeatNextInteraction(): void;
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
  /** Moves the clock that times acknowledgements and tokens. */
  skipTime(ms: number): void;
}

export function createStaging(state: State): Staging {
  const { staged, gateway, messages } = state;
  return {
    loseNextCallback() {
      staged.loseCallback = true;
    },
    repeatNextInteraction() {
      staged.repeatInteraction = true;
    },
    forbidChannel(id, forbidden = true) {
      const channel = requireChannel(state, id);
      channel.forbidden = forbidden;
      gateway.dispatch('CHANNEL_UPDATE', wireChannel(channel), channel.guildId, GatewayIntentBits.Guilds);
    },
    deleteChannel(id) {
      const channel = requireChannel(state, id);
      for (const guild of state.guilds) guild.channels = guild.channels.filter((other) => other !== channel);
      for (const message of messages.all()) if (message.channelId === id) messages.delete(message);
      gateway.dispatch('CHANNEL_DELETE', wireChannel(channel), channel.guildId, GatewayIntentBits.Guilds);
    },
    deleteMessage(id) {
      const message = messages.get(id);
      if (message) messages.delete(message);
    },
    dropGateway: () => gateway.disconnect(),
    closeGateway: (code) => gateway.disconnect(code),
    skipTime(ms) {
      staged.skippedMs += ms;
    },
  };
}
