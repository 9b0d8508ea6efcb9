import { LRUCache } from 'lru-cache';
import { dateOf } from '../../content/seasons.ts';
import type { ChannelProblem } from '../../engine/channel-problem.ts';
import type { Outcome } from '../../engine/encounter.ts';
import { CHOICES } from '../../engine/encounter.ts';
import { featuredOdds } from '../../engine/moderation.ts';
import { oddsOf } from '../../engine/policy/event.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { INCENSE_SPAWN_LIFE, type Incense, SPAWNS_PER_INCENSE } from '../../engine/server/incense.ts';
import {
  type Chatter,
  canBeCaught,
  countMessage,
  flagChannel,
  hasLeft,
  MESSAGES_PER_SPAWN,
  type ServerSettings,
  SPAWN_LIFE,
  type Spawn,
  spawnsComeIn,
} from '../../engine/server/server.ts';
import { drawSpawn, isWorthAPing } from '../../engine/server/spawn-odds.ts';
import { type Species, speciesOf } from '../../engine/species.ts';
import { isSalvaged } from '../../store/record-kind.ts';
import { incenses, serverSettings, spawns } from '../../store/records/server.ts';
import type { Transaction } from '../../store/transaction.ts';
import { postWin } from '../boards/standings.ts';
import { seasonAt } from '../catching/odds.ts';
import { settleGuess } from '../catching/search.ts';
import type { Game, Place, Visit } from '../game.ts';
import { perGame } from '../per-game.ts';
import { play } from '../play.ts';
import { refreshRules, runningEvent } from '../policy/host-rules.ts';
import { readModeration } from '../policy/moderation.ts';
import { noteChannel } from '../usage/server-usage.ts';
import { trainersToPing } from './pings.ts';
import { changeSettings, rememberedSettings } from './settings.ts';

export interface SpawnView extends Spawn {
  species: Species;
  /** The role to tell of this one. */
  pingRole: string | undefined;
  /** The trainers to tell, since they track it. */
  trackers: string[];
  /** Given if incense brought it: how many more are to come. */
  incenseLeft: number | undefined;
}

export interface SpawnGuess extends Spawn {
  species: Species;
  outcome: Outcome;
  /** The channel's incense, if it has more spawns to bring. */
  incense: Incense | undefined;
}

export interface Chat {
  serverId: string;
  channelId: string;
  speakerId: string;
}

/** By channel id. A server's chat and presses all reach one process. */
const chatterOf = perGame(
  () =>
    new LRUCache<string, Chatter>({
      max: 50_000,
      memoMethod: () => ({ points: 0, lastSpeaker: '', lastHeardAt: 0 }),
    }),
);

/** Tells the chat counter, which asks the database only once for a channel, whether every message is to bring a spawn. */
export function noteIncense(game: Game, channelId: string, spawnsLeft = 0): void {
  chatterOf(game).memo(channelId).hasIncense = spawnsLeft > 0;
}

/** Counts chat, in memory, and gives the spawn that a message brings out, or what `inPlaceOfSpawn` brings instead. */
export function createChatCounter<Other = never>(
  game: Game,
  inPlaceOfSpawn?: (channelId: string, regions: readonly string[]) => Promise<Other | undefined>,
): (chat: Chat) => Promise<SpawnView | Other | undefined> {
  return async ({ serverId, channelId, speakerId }) => {
    const settings = await rememberedSettings(game, serverId);
    if (!spawnsComeIn(settings, channelId)) return undefined;
    const chatter = chatterOf(game).memo(channelId);
    // Messages must be counted in the order that they came, which the read below may not keep.
    countMessage(chatter, speakerId, game.now());
    if (chatter.hasIncense === undefined) {
      const incense = await game.store.peek(incenses, channelId);
      // Incense may have been lit during the read.
      chatter.hasIncense ??= incense !== undefined;
    }
    if (!chatter.hasIncense && chatter.points < MESSAGES_PER_SPAWN[settings.spawnRate]) return undefined;
    chatter.points = 0;
    noteChannel(game, serverId, channelId);
    const other = chatter.hasIncense ? undefined : await inPlaceOfSpawn?.(channelId, settings.spawnRegions);
    if (other) return other;
    const moderation = await readModeration(game, serverId);
    await refreshRules(game);
    const spawn = await game.store.transact((tx) => bringOut({ game, serverId, moderation }, tx, channelId, settings));
    if (isRefused(spawn)) return undefined;
    noteIncense(game, channelId, spawn.incenseLeft);
    return spawn;
  };
}

/** Takes one spawn from the channel's incense, if it has any, and gives how many are then left. */
async function burnIncense(tx: Transaction, channelId: string): Promise<number | undefined> {
  const incense = await tx.edit(incenses, channelId);
  if (!incense) return undefined;
  incense.left--;
  if (incense.left === 0) tx.delete(incenses, channelId);
  return incense.left;
}

/** The ids of a channel's last spawns that were caught, up to and with this one. */
function caughtUpTo({ id, taken, caughtBefore = [] }: Spawn): string[] {
  return taken ? [...caughtBefore, id].slice(-SPAWNS_PER_INCENSE) : caughtBefore;
}

/** Makes the channel's next spawn. None comes while the last is still out. */
export async function bringOut(
  place: Place,
  tx: Transaction,
  channelId: string,
  settings: ServerSettings,
): Promise<SpawnView | Refusal> {
  const { game, moderation } = place;
  const { catalog } = game;
  const now = game.now();
  const last = await tx.get(spawns, channelId);
  if (last && canBeCaught(last, now)) return { refused: 'spawn-still-out', until: last.deadline };
  const season = seasonAt(game.content, now);
  const featured = moderation ? featuredOdds(moderation, now) : [];
  const event = runningEvent(game);
  const odds = [...featured, event ? oddsOf(event) : {}, { featured: season?.featured }];
  const wild = drawSpawn(game.newDice(), game.content, settings.spawnRegions, odds, dateOf(now));
  if (!wild) return { refused: 'too-few-species', needed: CHOICES, listed: catalog.all.length };

  const incenseLeft = await burnIncense(tx, channelId);
  const life = incenseLeft === undefined ? SPAWN_LIFE : INCENSE_SPAWN_LIFE;
  const spawn: Spawn = { id: game.newId(), wild, deadline: now + life, taken: false, serial: (last?.serial ?? 0) + 1 };
  if (last) spawn.caughtBefore = caughtUpTo(last);
  tx.set(spawns, channelId, spawn);
  const species = speciesOf(catalog, wild);
  const pingRole = isWorthAPing(wild, species) ? (settings.pingRole ?? undefined) : undefined;
  return { ...spawn, species, pingRole, trackers: await trainersToPing(place, wild), incenseLeft };
}

/** Pauses spawns in a channel, with a reason for /settings to show. */
export function noteProblem(game: Game, serverId: string, channelId: string, problem: ChannelProblem): Promise<void> {
  return changeSettings(game, serverId, async (tx) => {
    const settings = await tx.edit(serverSettings, serverId);
    if (settings && !isSalvaged(settings)) flagChannel(settings, channelId, problem);
    if (problem !== 'deleted') return;
    const lastSpawn = await tx.get(spawns, channelId);
    if (lastSpawn) tx.delete(spawns, channelId);
    const incense = await tx.get(incenses, channelId);
    if (incense) tx.delete(incenses, channelId);
  });
}

export function guessSpawn(visit: Visit, spawnId: string, choice: number): Promise<SpawnGuess | Refusal> {
  return play(visit, async (turn): Promise<SpawnGuess | Refusal> => {
    const { game, tx, trainer, now } = turn;
    const incense = await tx.get(incenses, visit.channelId);
    const latest = await tx.edit(spawns, visit.channelId);
    if (latest?.caughtBefore?.includes(spawnId)) return { refused: 'spawn-taken', incense };
    if (latest?.id !== spawnId) return { refused: 'spawn-left', incense };
    if (!latest.taken && !canBeCaught(latest, now)) return { refused: 'spawn-left', incense };
    if (Object.hasOwn(trainer.spawnGuesses, spawnId)) return { refused: 'already-guessed', incense };
    if (latest.taken) return { refused: 'spawn-taken', incense };
    const outcome = await settleGuess(turn, latest.wild, choice, 'spawn');
    if (isRefused(outcome)) return outcome;

    const stillOut = Object.entries(trainer.spawnGuesses).filter(([, deadline]) => !hasLeft(deadline, now));
    trainer.spawnGuesses = Object.fromEntries([...stillOut, [spawnId, latest.deadline]]);
    latest.taken = outcome.caughtId !== null;
    if (latest.taken) await postWin(turn, 'spawns');
    return { ...latest, species: speciesOf(game.catalog, latest.wild), outcome, incense };
  });
}
