import {
  type APIMessage,
  type Client,
  DiscordAPIError,
  type GatewayChannelDeleteDispatchData,
  GatewayDispatchEvents,
  type GatewayMessageCreateDispatchData,
  MessageType,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { ChannelProblem } from '../engine/channel-problem.ts';
import type { Area, Game } from '../game/game.ts';
import { rememberedSettings } from '../game/server/settings.ts';
import { type Chat, createChatCounter, noteProblem } from '../game/server/spawns.ts';
import type { Painter } from '../pictures/painter.ts';
import { type Reader, readerOf } from '../screens/reader.ts';
import type { Screen } from '../screens/screen.ts';
import { spawnScreen } from '../screens/server/spawn.ts';
import type { Language } from '../words/language.ts';
import { learnedBy } from './client.ts';
import { requestOf, sendScreen } from './payload.ts';
import { type SpawnExpiry, startSpawnExpiry } from './spawn-expiry.ts';

const PROBLEMS: Record<number | string, ChannelProblem> = {
  [RESTJSONErrorCodes.UnknownChannel]: 'deleted',
  [RESTJSONErrorCodes.MissingAccess]: 'no-permission',
  [RESTJSONErrorCodes.MissingPermissions]: 'no-permission',
};

/** Something for the bot to post in a channel. Its id never repeats. */
interface Post {
  id: string;
  draw(reader: Reader): Screen;
}

export interface ComesFromChat extends Area {
  /** Called when chat has earned a spawn. If it gives a post, that comes instead. `regions` are the server's choice. */
  inPlaceOfSpawn?(game: Game, channelId: string, regions: readonly string[]): Promise<Post | undefined>;
}

async function postFromMode(game: Game, channelId: string, regions: readonly string[]): Promise<Post | undefined> {
  const areas: readonly ComesFromChat[] = game.areasOn;
  for (const area of areas) {
    const post = await area.inPlaceOfSpawn?.(game, channelId, regions);
    if (post) return post;
  }
  return undefined;
}

function isFromPerson({ author, webhook_id, type }: GatewayMessageCreateDispatchData): boolean {
  if (author.bot || webhook_id) return false;
  return type === MessageType.Default || type === MessageType.Reply;
}

export interface Spawner extends Pick<SpawnExpiry, 'clearExpired'> {
  /** Stops listening, and waits for the posts under way. */
  drain(): Promise<void>;
}

/** Posts the wild Pokémon that chat brings out. */
export function watchChat(client: Client, game: Game, paint: Painter): Spawner {
  const expiry = startSpawnExpiry(client, game);
  const hear = createChatCounter(game, (channelId, regions) => postFromMode(game, channelId, regions));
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
    return game.content.words.languageFor(settings.language ?? game.content.words.languageOfLocale(discordLocale));
  }

  async function count(chat: Chat): Promise<void> {
    const spawn = await hear(chat);
    if (!spawn) return;
    const { serverId, channelId } = chat;
    const language = await languageOf(serverId);
    try {
      const reader = readerOf('', language, game);
      const screen = 'draw' in spawn ? spawn.draw(reader) : spawnScreen(spawn, reader);
      const renderer = { paint, log: game.log, language };
      await sendScreen(screen, renderer, async ({ message, uploads }) => {
        // The nonce keeps a retried request from posting the spawn twice.
        const request = requestOf({ ...message, nonce: spawn.id, enforce_nonce: true }, uploads);
        const posted = (await client.rest.post(Routes.channelMessages(channelId), request)) as APIMessage;
        if ('draw' in spawn) return;
        expiry.watch({ id: spawn.id, deadline: spawn.deadline, channelId, messageId: posted.id, reader, renderer });
      });
    } catch (error) {
      const problem = error instanceof DiscordAPIError ? PROBLEMS[error.code] : undefined;
      if (!problem) throw error;
      await noteProblem(game, serverId, channelId, problem);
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
    clearExpired: expiry.clearExpired,
    async drain() {
      draining = true;
      await Promise.all(underWay);
      expiry.stop();
    },
  };
}
