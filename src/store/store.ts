import { isRefused } from '../engine/refusal.ts';
import type { Commit, Database, Entry } from './database.ts';
import { createLocks, type Locks } from './locks.ts';
import { type DamageListener, decodeIfReadable, decodeRow, keyOf, type RecordKind } from './record-kind.ts';
import { openTransaction, type Transaction } from './transaction.ts';

export interface Store {
  /**
   * Runs `work` with its records locked and commits all its changes at once, unless it returns a refusal or throws.
   * It may be run again from the start, so it must change nothing outside `tx`, and never call Discord.
   */
  transact<T>(work: (tx: Transaction) => Promise<T>): Promise<T>;
  /** Reads committed records without waiting for their locks. Nothing may be written on the strength of it. */
  peek<T>(kind: RecordKind<T>, id: string): Promise<T | undefined>;
  /** Like `peek`, in one read. It leaves out the records that are missing or cannot be read. */
  peekReadable<T>(kind: RecordKind<T>, ids: readonly string[]): Promise<T[]>;
  /** Every record whose key or text contains `text`. It goes through the whole store, so it is only for repairs. */
  search(text: string): Promise<Entry[]>;
  /** The id of every record of a kind, readable or not. It is too slow for a move. */
  idsOf(kind: RecordKind<unknown>): Promise<string[]>;
  /** Like `peek`, in one read. Each record is in the place of its id. */
  peekMany<T>(kind: RecordKind<T>, ids: readonly string[]): Promise<(T | undefined)[]>;
}

/** The database failed during a commit, which may or may not have happened. */
export class CommitFailed extends Error {
  override name = 'CommitFailed';
}

const LOCK_TAKEN = Symbol('another move holds a lock that this one needs');
const MOST_CONFLICTS = 25;

/** How one run of a move ended. After `lock-taken` or `conflict` nothing was saved, and it is run again. */
type Attempt<T> = { ended: 'committed'; result: T } | { ended: 'lock-taken' | 'conflict' };

/** Says false if another process has changed what the move read. */
async function commitTo(database: Database, commit: Commit): Promise<boolean> {
  try {
    return await database.commit(commit);
  } catch (cause) {
    if (commit.writes.size === 0) throw cause;
    throw new CommitFailed('A move could not be saved', { cause });
  }
}

/**
 * Whether another process has changed any of these records since they were read. A commit with nothing to write makes
 * just that check. If the database cannot say, they count as unchanged.
 */
async function haveChanged(database: Database, reads: Commit['reads']): Promise<boolean> {
  try {
    const unchanged = await database.commit({ reads, writes: new Map(), locks: [] });
    return !unchanged;
  } catch {
    return false;
  }
}

export function createStore(
  database: Database,
  locks: Locks = createLocks(),
  onDamage: DamageListener = () => {},
): Store {
  /**
   * A move never waits for one lock while it holds another that it took out of order. When it meets a taken lock it
   * lets go of everything, queues for all that it has needed so far in sorted order, and starts again.
   */
  async function attempt<T>(
    work: (tx: Transaction) => Promise<T>,
    needed: Set<string>,
    contested: boolean,
  ): Promise<Attempt<T>> {
    for (const name of [...needed].sort()) await locks.take(name);
    const held = new Set(needed);
    function lock(name: string): void {
      if (held.has(name)) return;
      needed.add(name);
      const taken = locks.tryTake(name);
      if (!taken) throw LOCK_TAKEN;
      held.add(name);
    }

    let source = database;
    const { tx, reads, writes } = openTransaction({ read: (keys) => source.read(keys) }, lock, onDamage);
    try {
      // A long move would lose to another process's quick ones again and again, so after one loss it keeps them out.
      if (contested && database.reserve) source = await database.reserve([...needed]);
      const result = await work(tx);
      const changes = isRefused(result) ? new Map() : writes();
      const committed = await commitTo(source, { reads, writes: changes, locks: [...held] });
      return committed ? { ended: 'committed', result } : { ended: 'conflict' };
    } catch (error) {
      if (error === LOCK_TAKEN) return { ended: 'lock-taken' };
      if (error instanceof CommitFailed) throw error;
      // Another process may have committed between two reads, and records that never stood together can break any rule.
      if (await haveChanged(database, reads)) return { ended: 'conflict' };
      throw error;
    } finally {
      for (const name of held) locks.release(name);
      if (source !== database) await source.close();
    }
  }

  return {
    async transact(work) {
      const needed = new Set<string>();
      let conflicts = 0;
      while (conflicts < MOST_CONFLICTS) {
        const run = await attempt(work, needed, conflicts > 0);
        if (run.ended === 'committed') return run.result;
        if (run.ended === 'conflict') conflicts++;
      }
      throw new Error('Other processes kept changing the records of this move');
    },

    search: (text) => database.search(text),

    async idsOf({ name }) {
      const keys = await database.keysOf(name);
      return keys.map((key) => key.slice(name.length + 1));
    },

    async peek(kind, id) {
      const [row] = await database.read([keyOf(kind, id)]);
      return decodeRow(kind, id, row, onDamage);
    },

    async peekReadable(kind, ids) {
      if (ids.length === 0) return [];
      const rows = await database.read(ids.map((id) => keyOf(kind, id)));
      const found = ids.map((id, at) => decodeIfReadable(kind, id, rows[at], onDamage));
      return found.filter((record) => record !== undefined);
    },

    async peekMany(kind, ids) {
      if (ids.length === 0) return [];
      const rows = await database.read(ids.map((id) => keyOf(kind, id)));
      return ids.map((id, at) => decodeRow(kind, id, rows[at], onDamage));
    },
  };
}
