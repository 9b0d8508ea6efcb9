// The work that no interaction would set off: saving servers' activity, erasing servers that removed the bot, and
// forgetting ended bans and what deletions left behind.

import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events, GatewayDispatchEvents, RequestMethod, Routes, ShardClientUtil } from 'discord.js';
import { MINUTE } from '../engine/calendar.ts';
import type { Game } from '../game/game.ts';
import { forgetEndedBans } from '../game/host/bans.ts';
import { forgetOldDeletions } from '../game/limits/deleted-accounts.ts';
import { forgetEndedLimits } from '../game/limits/kept-limits.ts';
import { reviewServers, type Sighting } from '../game/mod/roster.ts';
import { forgetOldPlayers, saveServerUsage } from '../game/usage/server-usage.ts';
import { learnedBy } from './client.ts';
import { isInstalledInServer } from './visit.ts';

/** A review also follows any server's coming or going. Otherwise an idle bot leaves its database alone. */
const MINUTES_PER_REVIEW = 6 * 60;
const LAST_SAVE_MS = 2000;

export interface Upkeep {
  /** Does all of it now. It never throws: what fails is logged, and tried again. */
  run(): Promise<void>;
  stop(): Promise<void>;
}

async function askDiscordTheTime({ rest }: Client): Promise<number> {
  const response = await rest.queueRequest({ method: RequestMethod.Get, fullRoute: Routes.currentApplication() });
  await response.arrayBuffer();
  const time = Date.parse(response.headers.get('date') ?? '');
  if (Number.isNaN(time)) throw new Error('Discord did not tell the time');
  return time;
}

/** Call it once a shard is connected. */
export function startUpkeep(client: Client, game: Game): Upkeep {
  const { servers, connectedShards } = learnedBy(client);
  /** Since the last review: the servers that have had the bot, have had its commands, and have been played in. */
  const hadBot = new Set(servers.all());
  const hadCommands = new Set<string>();
  const hadPlay = new Set<string>();
  let minutesToReview = 0;
  let underWay = Promise.resolve();
  let stopping = false;

  function presenceIn(serverId: string): ReturnType<Sighting['presenceIn']> {
    if (servers.hasBot(serverId)) return 'present';
    const shardId = ShardClientUtil.shardIdForGuildId(serverId, client.options.shardCount ?? 1);
    const isWatched = !stopping && connectedShards.has(shardId);
    return isWatched ? 'absent' : 'unknown';
  }

  async function review(): Promise<void> {
    const members = new Set([...hadBot, ...servers.all()]);
    const seen = new Set([...members, ...hadCommands]);
    const played = new Set(hadPlay);
    hadPlay.clear();
    hadBot.clear();
    hadCommands.clear();
    minutesToReview = MINUTES_PER_REVIEW;
    let time: Promise<number> | undefined;
    function now(): Promise<number> {
      time ??= askDiscordTheTime(client);
      return time;
    }
    try {
      await reviewServers(game, { members, seen, played, presenceIn, now });
      await forgetEndedBans(game, now);
      await forgetEndedLimits(game);
      await forgetOldDeletions(game);
      await forgetOldPlayers(game, servers.all(), now);
    } catch (error) {
      for (const id of seen) (members.has(id) ? hadBot : hadCommands).add(id);
      for (const id of played) hadPlay.add(id);
      minutesToReview = 0;
      throw error;
    }
  }

  function enqueue(work: () => Promise<void>): Promise<void> {
    underWay = underWay.then(work).catch((error: unknown) => game.log.warn({ err: error }, 'Upkeep failed'));
    return underWay;
  }

  function tick(): Promise<void> {
    minutesToReview--;
    return enqueue(async () => {
      await saveServerUsage(game);
      if (minutesToReview <= 0 && !stopping) await review();
    });
  }

  function reviewSoon(): void {
    minutesToReview = 0;
  }

  client.ws.on(GatewayDispatchEvents.GuildCreate, ({ id }: { id: string }) => {
    hadBot.add(id);
    reviewSoon();
  });
  client.ws.on(GatewayDispatchEvents.GuildDelete, reviewSoon);
  client.ws.on(GatewayDispatchEvents.Ready, reviewSoon);
  client.on(Events.InteractionCreate, (interaction) => {
    if (!interaction.guildId) return;
    hadPlay.add(interaction.guildId);
    if (isInstalledInServer(interaction)) hadCommands.add(interaction.guildId);
  });
  const timer = setInterval(tick, MINUTE).unref();

  return {
    run() {
      reviewSoon();
      return tick();
    },
    async stop() {
      stopping = true;
      clearInterval(timer);
      await Promise.race([tick(), sleep(LAST_SAVE_MS, undefined, { ref: false })]);
    },
  };
}
