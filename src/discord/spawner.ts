import { type Client, DiscordAPIError, Events, type Message, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { ChannelProblem } from '../engine/server/server.ts';
import type { Game } from '../game/game.ts';
import { createChatCounter, noteProblem } from '../game/server/spawns.ts';
import type { Painter } from '../pictures/painter.ts';
import { spawnScreen } from '../screens/server/spawn.ts';
import { payloadOf, requestOf } from './payload.ts';

const PROBLEMS: Record<number | string, ChannelProblem> = {
  [RESTJSONErrorCodes.UnknownChannel]: 'deleted',
  [RESTJSONErrorCodes.MissingAccess]: 'no-permission',
  [RESTJSONErrorCodes.MissingPermissions]: 'no-permission',
};

/** Posts the wild Pokémon that chat brings out. `drain` stops listening, and waits for the posts under way. */
export function watchChat(client: Client, game: Game, paint: Painter): { drain(): Promise<void> } {
  const hear = createChatCounter(game);
  const underWay = new Set<Promise<void>>();
  let draining = false;

  function track(work: () => Promise<void>): void {
    if (draining) return;
    const done = work()
      .catch((error: unknown) => game.log.warn({ err: error }, 'A spawn failed'))
      .finally(() => underWay.delete(done));
    underWay.add(done);
  }

  async function count({ guildId, channelId, author }: Message<true>): Promise<void> {
    const spawn = await hear({ serverId: guildId, channelId, speakerId: author.id });
    if (!spawn) return;
    try {
      const { message, uploads } = await payloadOf(spawnScreen(spawn), paint, game.log);
      // The nonce keeps a retried request from posting the spawn twice.
      await client.rest.post(
        Routes.channelMessages(channelId),
        requestOf({ ...message, nonce: spawn.id, enforce_nonce: true }, uploads),
      );
    } catch (error) {
      const problem = error instanceof DiscordAPIError && PROBLEMS[error.code];
      if (!problem) throw error;
      await noteProblem(game, guildId, channelId, problem);
    }
  }

  client.on(Events.MessageCreate, (message) => {
    if (message.inGuild() && !message.author.bot && !message.webhookId && !message.system) track(() => count(message));
  });
  client.on(Events.ChannelDelete, (channel) => {
    if (!channel.isDMBased()) track(() => noteProblem(game, channel.guildId, channel.id, 'deleted'));
  });

  return {
    async drain() {
      draining = true;
      await Promise.all(underWay);
    },
  };
}
