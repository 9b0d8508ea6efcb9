import { LRUCache } from 'lru-cache';
import type { Outcome } from '../../engine/catching/encounter.ts';
import { CHOICES, meetWild, pickSpecies } from '../../engine/catching/wild.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import {
  type ChannelProblem,
  type Chatter,
  flagChannel,
  MESSAGES_PER_SPAWN,
  SPAWN_LIFE,
  type Spawn,
  worthOf,
} from '../../engine/server/server.ts';
import { type Species, speciesOf } from '../../engine/species.ts';
import { serverSettings, spawns } from '../../store/records/server.ts';
import { settleGuess } from '../catching/search.ts';
import type { Game, Visit } from '../game.ts';
import { play } from '../play.ts';
import { readSettings } from './settings.ts';

export interface SpawnView extends Spawn {
  species: Species;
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
    const { spawnChannels, spawnRate, problems } = await readSettings(game, serverId);
    if (!spawnChannels.includes(channelId) || channelId in problems) return undefined;
    const chatter = channels.memo(channelId);
    const worth = worthOf(chatter, speakerId, game.now());
    if (worth === 0) return undefined;
    Object.assign(chatter, { points: chatter.points + worth, lastSpeaker: speakerId, lastHeardAt: game.now() });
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
    if (last && !last.taken && game.now() < last.deadline) return undefined;
    tx.set(spawns, channelId, made);
    return { ...made, species };
  });
}

/** Pauses spawns in a channel, with a reason for /settings to show. */
export function noteProblem(game: Game, serverId: string, channelId: string, problem: ChannelProblem): Promise<void> {
  return game.store.transact(async (tx) => {
    const settings = await tx.edit(serverSettings, serverId);
    if (settings) flagChannel(settings, channelId, problem);
    if (problem === 'deleted' && (await tx.get(spawns, channelId))) tx.delete(spawns, channelId);
  });
}

export function guessSpawn(
  visit: Visit,
  spawnId: string,
  choice: number,
): Promise<(SpawnView & { outcome: Outcome }) | Refusal> {
  return play(visit, async (turn): Promise<(SpawnView & { outcome: Outcome }) | Refusal> => {
    const { game, tx, trainer, now } = turn;
    if (Object.hasOwn(trainer.spawnGuesses, spawnId)) return { refused: 'already-guessed' };
    const open = await tx.edit(spawns, visit.channelId);
    if (open?.id !== spawnId || open.taken || now >= open.deadline) return { refused: 'spawn-taken' };
    const outcome = await settleGuess(turn, open.wild, choice);
    if (isRefused(outcome)) return outcome;
    const stillOpen = Object.entries(trainer.spawnGuesses).filter(([, deadline]) => deadline > now);
    trainer.spawnGuesses = Object.fromEntries([...stillOpen, [spawnId, open.deadline]]);
    open.taken = outcome.caughtId !== null;
    return { ...open, species: speciesOf(game.catalog, open.wild), outcome };
  });
}
