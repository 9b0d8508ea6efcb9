import { LRUCache } from 'lru-cache';
import type { Outcome } from '../../engine/catching/encounter.ts';
import { CHOICES, meetWild, pickSpecies } from '../../engine/catching/wild.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import {
  type ChannelProblem,
  type Chatter,
  canBeCaught,
  countMessage,
  flagChannel,
  hasLeft,
  MESSAGES_PER_SPAWN,
  SPAWN_LIFE,
  type Spawn,
} from '../../engine/server/server.ts';
import { type Species, speciesOf } from '../../engine/species.ts';
import { serverSettings, spawns } from '../../store/records/server.ts';
import { settleGuess } from '../catching/search.ts';
import type { Game, Visit } from '../game.ts';
import { play } from '../play.ts';
import { changeSettings, rememberedSettings } from './settings.ts';

export interface SpawnView extends Spawn {
  species: Species;
}

export interface SpawnGuess extends SpawnView {
  outcome: Outcome;
}

export interface Chat {
  serverId: string;
  channelId: string;
  speakerId: string;
}

/** Counts chat, in memory, and gives the spawn that a message brings out. A server's chat all reaches one process. */
export function createChatCounter(game: Game): (chat: Chat) => Promise<SpawnView | undefined> {
  const channels = new LRUCache<string, Chatter>({
    max: 50_000,
    memoMethod: () => ({ points: 0, lastSpeaker: '', lastHeardAt: 0 }),
  });
  return async ({ serverId, channelId, speakerId }) => {
    const { spawnChannels, spawnRate, problems } = await rememberedSettings(game, serverId);
    if (!spawnChannels.includes(channelId)) return undefined;
    if (channelId in problems) return undefined;
    const chatter = channels.memo(channelId);
    countMessage(chatter, speakerId, game.now());
    if (chatter.points < MESSAGES_PER_SPAWN[spawnRate]) return undefined;
    chatter.points = 0;
    return spawn(game, channelId);
  };
}

/** Spawns come from the first region, which is open to everyone who might answer. None comes while the last is still out. */
async function spawn(game: Game, channelId: string): Promise<SpawnView | undefined> {
  const pool = game.catalog.regions[0]?.species ?? [];
  if (pool.length < CHOICES) return undefined;
  const dice = game.newDice();
  const species = pickSpecies(dice, pool, 0, []);
  const made: Spawn = {
    id: game.newId(),
    wild: meetWild(dice, game.catalog, species),
    deadline: game.now() + SPAWN_LIFE,
    taken: false,
  };
  return game.store.transact(async (tx) => {
    const last = await tx.get(spawns, channelId);
    if (last && canBeCaught(last, game.now())) return undefined;
    tx.set(spawns, channelId, made);
    return { ...made, species };
  });
}

/** Pauses spawns in a channel, with a reason for /settings to show. */
export function noteProblem(game: Game, serverId: string, channelId: string, problem: ChannelProblem): Promise<void> {
  return changeSettings(game, serverId, async (tx) => {
    const settings = await tx.edit(serverSettings, serverId);
    if (settings) flagChannel(settings, channelId, problem);
    if (problem !== 'deleted') return;
    const lastSpawn = await tx.get(spawns, channelId);
    if (lastSpawn) tx.delete(spawns, channelId);
  });
}

export function guessSpawn(visit: Visit, spawnId: string, choice: number): Promise<SpawnGuess | Refusal> {
  return play(visit, async (turn): Promise<SpawnGuess | Refusal> => {
    const { game, tx, trainer, now } = turn;
    if (Object.hasOwn(trainer.spawnGuesses, spawnId)) return { refused: 'already-guessed' };
    const latest = await tx.edit(spawns, visit.channelId);
    if (latest?.id !== spawnId) return { refused: 'spawn-taken' };
    if (!canBeCaught(latest, now)) return { refused: 'spawn-taken' };
    const outcome = await settleGuess(turn, latest.wild, choice, 'spawn');
    if (isRefused(outcome)) return outcome;

    const stillOut = Object.entries(trainer.spawnGuesses).filter(([, deadline]) => !hasLeft(deadline, now));
    trainer.spawnGuesses = Object.fromEntries([...stillOut, [spawnId, latest.deadline]]);
    latest.taken = outcome.caughtId !== null;
    return { ...latest, species: speciesOf(game.catalog, latest.wild), outcome };
  });
}
