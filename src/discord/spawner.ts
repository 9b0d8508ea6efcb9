import {
  type Client,
  DiscordAPIError,
  type GatewayChannelDeleteDispatchData,
  GatewayDispatchEvents,
  type GatewayMessageCreateDispatchData,
  MessageType,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { languageOfLocale } from '../content/languages.ts';
import type { ChannelProblem } from '../engine/channel-problem.ts';
import type { Game } from '../game/game.ts';
import { rememberedSettings } from '../game/server/settings.ts';
import { type Chat, createChatCounter, noteProblem } from '../game/server/spawns.ts';
import { raidScreen } from '../modes/raid/screens/raid.ts';
import type { Painter } from '../pictures/painter.ts';
import { readerOf } from '../screens/reader.ts';
import { spawnScreen } from '../screens/server/spawn.ts';
import { type Language, languageFor } from '../words/language.ts';
import { learnedBy } from './client.ts';
import { requestOf, sendScreen } from './payload.ts';

const PROBLEMS: Record<number | string, ChannelProblem> = {
  [RESTJSONErrorCodes.UnknownChannel]: 'deleted',
  [RESTJSONErrorCodes.MissingAccess]: 'no-permission',
  [RESTJSONErrorCodes.MissingPermissions]: 'no-permission',
};

function isFromPerson({ author, webhook_id, type }: GatewayMessageCreateDispatchData): boolean {
  if (author.bot || webhook_id) return false;
  return type === MessageType.Default || type === MessageType.Reply;
}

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

  async function languageOf(serverId: string): Promise<Language> {
    const settings = await rememberedSettings(game, serverId);
    const discordLocale = learnedBy(client).servers.localeOf(serverId) ?? '';
    return languageFor(settings.language ?? languageOfLocale(discordLocale));
  }

  async function count(chat: Chat): Promise<void> {
    const spawn = await hear(chat);
    if (!spawn) return;
    const language = await languageOf(chat.serverId);
    try {
      const reader = readerOf('', language, game);
      const screen = 'raid' in spawn ? raidScreen(spawn, reader) : spawnScreen(spawn, reader);
      const nonce = 'raid' in spawn ? spawn.raid.id : spawn.id;
      await sendScreen(screen, { paint, log: game.log, language }, ({ message, uploads }) => {
        // The nonce keeps a retried request from posting the spawn twice.
        const request = requestOf({ ...message, nonce, enforce_nonce: true }, uploads);
        return client.rest.post(Routes.channelMessages(chat.channelId), request);
      });
    } catch (error) {
      const problem = error instanceof DiscordAPIError ? PROBLEMS[error.code] : undefined;
      if (!problem) throw error;
      await noteProblem(game, chat.serverId, chat.channelId, problem);
    }
  }

  client.ws.on(GatewayDispatchEvents.MessageCreate, (message: GatewayMessageCreateDispatchData) => {
    const { guild_id: serverId, channel_id: channelId, author } = message;
    if (serverId && isFromPerson(message)) track(() => count({ serverId, channelId, speakerId: author.id }));
  });
  client.ws.on(GatewayDispatchEvents.ChannelDelete, ({ guild_id: serverId, id }: GatewayChannelDeleteDispatchData) => {
    if (serverId) track(() => noteProblem(game, serverId, id, 'deleted'));
  });

  return {
    async drain() {
      draining = true;
      await Promise.all(underWay);
    },
  };
}
