// The bans and the event bear on every move, so each process keeps them in memory. The dispatcher sees that they are
// fresh before a move, which then reads them with no lock and no wait.

import { type Ban, type Bans, isInForce } from '../../engine/policy/bans.ts';
import { isRunning } from '../../engine/policy/event.ts';
import { HOST_SCOPE } from '../../engine/powers/actions.ts';
import type { HostEvent } from '../../engine/powers/host-deeds.ts';
import { isSalvaged, WHOLE_BOT } from '../../store/record-kind.ts';
import { banLists, hostEvents } from '../../store/records/policy.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Game } from '../game.ts';
import { shortHash } from '../hashes.ts';
import { perGame } from '../per-game.ts';
import { loggedActions } from '../powers/action-log.ts';

/** How long a change that another process made may go unseen. */
export const RULES_FRESH_MS = 5000;
const HASH_LENGTH = 16;

interface Memory {
  /** Undefined when nobody is banned, so that no id need be hashed. */
  bans?: Bans;
  event?: HostEvent;
  latestRead?: { at: number; done: Promise<void> };
  readsBegun: number;
  /** Which of those reads gave what is remembered. */
  readKept: number;
}

const memoryOf = perGame((): Memory => ({ readsBegun: 0, readKept: 0 }));

export function banKeyOf(userId: string): string {
  return shortHash(`ban:${userId}`, HASH_LENGTH, 'hex');
}

/** The bans that hold while their list cannot be read: those salvaged from it, and those that the log has not seen lifted. */
export async function withLoggedBans(game: Game, salvaged: Bans): Promise<Bans> {
  const logged: Bans = {};
  for (const { to, at, deed, note = '' } of await loggedActions(game, HOST_SCOPE)) {
    if (to && deed.kind === 'banned') logged[banKeyOf(to.id)] = { reason: note, at, until: deed.until };
    if (to && deed.kind === 'unbanned') delete logged[banKeyOf(to.id)];
  }
  return { ...salvaged, ...logged };
}

async function readBans(game: Game): Promise<Bans | undefined> {
  const bans = await game.store.peek(banLists, WHOLE_BOT);
  return bans && isSalvaged(bans) ? withLoggedBans(game, bans) : bans;
}

async function readRules(game: Game, memory: Memory): Promise<void> {
  memory.readsBegun++;
  const thisRead = memory.readsBegun;
  try {
    const [bans, event] = await Promise.all([readBans(game), game.store.peek(hostEvents, WHOLE_BOT)]);
    // A slow read must not undo what a later one found.
    if (thisRead > memory.readKept) Object.assign(memory, { bans, event, readKept: thisRead });
  } catch (error) {
    memory.latestRead = undefined;
    throw error;
  }
}

/** Moves that come while the rules are being read share that read. */
export function refreshRules(game: Game): Promise<void> {
  const memory = memoryOf(game);
  const now = game.now();
  if (!memory.latestRead || Math.abs(now - memory.latestRead.at) >= RULES_FRESH_MS) {
    memory.latestRead = { at: now, done: readRules(game, memory) };
  }
  return memory.latestRead.done;
}

/** Runs a transaction, and has this process's next move read the rules again, even if it may not have been saved. */
export async function changeRules<T>(game: Game, work: (tx: Transaction) => Promise<T>): Promise<T> {
  try {
    return await game.store.transact(work);
  } finally {
    memoryOf(game).latestRead = undefined;
  }
}

export function banOn(game: Game, userId: string): Ban | undefined {
  const ban = memoryOf(game).bans?.[banKeyOf(userId)];
  return ban && isInForce(ban, game.now()) ? ban : undefined;
}

export function runningEvent(game: Game): HostEvent | undefined {
  const { event } = memoryOf(game);
  return event && isRunning(event, game.now()) ? event : undefined;
}
