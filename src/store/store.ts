import { isRefused } from '../engine/refusal.ts';
import type { Database } from './database.ts';
import { createLocks, type Locks } from './locks.ts';
import { decode, keyOf, type RecordKind } from './record-kind.ts';
import { openTransaction, type Transaction } from './transaction.ts';

export interface Store {
  /**
   * Runs `work` with its records locked and commits all its changes at once, unless it returns a refusal or throws.
   * It may be run again from the start, so it must change nothing outside `tx`, and never call Discord.
   */
  transact<T>(work: (tx: Transaction) => Promise<T>): Promise<T>;
  /** Reads committed records without waiting for their locks. Nothing may be written on the strength of it. */
  peek<T>(kind: RecordKind<T>, id: string): Promise<T | undefined>;
}

/** The database failed during a commit, which may or may not have happened. */
export class CommitFailed extends Error {
  override name = 'CommitFailed';
}

const LOCK_TAKEN = Symbol('another move holds a lock that this one needs');
const MOST_CONFLICTS = 25;

export function createStore(database: Database, locks: Locks = createLocks()): Store {
  /**
   * A move never waits for one lock while it holds another that it took out of order. When it meets a taken lock it
   * lets go of everything, queues for all that it has needed so far in sorted order, and starts again.
   */
  async function attempt<T>(
    work: (tx: Transaction) => Promise<T>,
    needed: Set<string>,
    contested: boolean,
  ): Promise<{ result: T } | undefined> {
    for (const name of [...needed].sort()) await locks.take(name);
    const held = new Set(needed);
    let reserved: Database | undefined;
    const view: Database = { ...database, read: (keys) => (reserved ?? database).read(keys) };
    const { tx, changes } = openTransaction(view, (name) => {
      if (held.has(name)) return;
      needed.add(name);
      if (!locks.tryTake(name)) throw LOCK_TAKEN;
      held.add(name);
    });
    try {
      // A long move would lose to another process's quick ones again and again, so after one loss it keeps them out.
      if (contested) reserved = await database.reserve?.([...needed]);
      const result = await work(tx);
      const { reads, writes } = changes(isRefused(result));
      const committed = await (reserved ?? database)
        .commit({ reads, writes, locks: [...held] })
        .catch((cause: unknown) => {
          throw writes.size > 0 ? new CommitFailed('A move could not be saved', { cause }) : cause;
        });
      return committed ? { result } : undefined;
    } catch (error) {
      if (error === LOCK_TAKEN || error instanceof CommitFailed) throw error;
      // Another process may have committed between two reads, and records that never stood together can break any rule.
      if (await database.commit({ ...changes(true), locks: [] }).catch(() => true)) throw error;
      return undefined;
    } finally {
      for (const name of held) locks.release(name);
      if (reserved) await reserved.close();
    }
  }

  return {
    async transact(work) {
      const needed = new Set<string>();
      for (let conflicts = 0; conflicts < MOST_CONFLICTS; ) {
        try {
          const done = await attempt(work, needed, conflicts > 0);
          if (done) return done.result;
          conflicts++;
        } catch (error) {
          if (error !== LOCK_TAKEN) throw error;
        }
      }
      throw new Error('Other processes kept changing the records of this move');
    },
    async peek(kind, id) {
      const [text] = await database.read([keyOf(kind, id)]);
      return text === undefined ? undefined : decode(kind, id, text);
    },
  };
}
