import { LRUCache } from 'lru-cache';
import { isRefused } from '../engine/refusal.ts';
import { createClaimer } from './claims.ts';
import type { Commit, Database, Entry, Reservation } from './database.ts';
import { createLocks, type Locks } from './locks.ts';
import { type DamageListener, decodeIfReadable, decodeRow, isSalvaged, keyOf, type RecordKind } from './record-kind.ts';
import { openTransaction, type Transaction } from './transaction.ts';

export interface Store {
  /**
   * Runs `work` as if no other move were under way, and commits all its changes at once, unless it returns a refusal or
   * throws. It may be run again from the start, so it must change nothing outside `tx`, and never call Discord.
   * `onWait` is called whenever it has to queue behind other moves.
   */
  transact<T>(work: (tx: Transaction) => Promise<T>, onWait?: () => void): Promise<T>;
  /** Only on a database that may be far away: fetches a record that a move will want, along with the next read. */
  readAhead?(kind: RecordKind<unknown>, id: string): void;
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

const DISTURBED = Symbol('another move is saving records that this run has touched');
const MOST_CHARACTERS_SHARED = 1_000_000;
const MOST_CONFLICTS = 25;
/** One conflict may only mean that a remembered row was out of date. */
const CONFLICTS_BEFORE_RESERVING = 2;

/** What a move's runs so far have found out. */
interface Progress {
  /** The names of the locks that they touched. */
  needed: Set<string>;
  /** What the last of them read. */
  reads: Commit['reads'];
  conflicts: number;
}

/**
 * How one run of a move ended. It `gave-way` to a move of this process, or had a `conflict` with one of another. After
 * either nothing was saved, and it is run again.
 */
type Attempt<T> = { ended: 'committed'; result: T } | { ended: 'gave-way' | 'conflict' };

/** Says false if another process has changed what the move read. */
async function commitTo(database: Pick<Database, 'commit'>, commit: Commit): Promise<boolean> {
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
  const { readAhead } = database;
  const claimLocks = createClaimer(locks);
  const lastPeeked = new LRUCache<string, { text: string; record: unknown }>({
    maxSize: MOST_CHARACTERS_SHARED,
    sizeCalculation: ({ text }) => text.length,
  });

  /** A move's first run holds no lock until it commits. A later one first queues for all that the earlier ones touched. */
  async function attempt<T>(
    work: (tx: Transaction) => Promise<T>,
    progress: Progress,
    onWait?: () => void,
  ): Promise<Attempt<T>> {
    const claim = await claimLocks(progress.needed, onWait);
    function touch(name: string): void {
      claim.touch(name);
      // On a distant database a lost run goes on, so that the next has nothing to fetch while others wait for its locks.
      if (claim.isDisturbed() && !database.recall) throw DISTURBED;
    }

    let reservation: Reservation | undefined;
    const read: Database['read'] = (keys) => reservation?.read(keys) ?? database.recall?.(keys) ?? database.read(keys);
    const { tx, reads, writes } = openTransaction({ read }, touch, onDamage);
    try {
      // A long move would lose to another process's quick ones again and again, so in the end it keeps them out.
      if (progress.conflicts >= CONFLICTS_BEFORE_RESERVING) {
        onWait?.();
        reservation = await database.reserve?.([...progress.needed], [...progress.reads.keys()]);
      }
      progress.reads = reads;
      const result = await work(tx);
      if (claim.isDisturbed()) return { ended: 'gave-way' };
      const changes = isRefused(result) ? new Map() : writes();
      if (changes.size > 0 && !claim.tryToSave()) return { ended: 'gave-way' };
      const committed = await commitTo(reservation ?? database, { reads, writes: changes, locks: [...claim.held] });
      return committed ? { ended: 'committed', result } : { ended: 'conflict' };
    } catch (error) {
      if (error instanceof CommitFailed) throw error;
      // Another move may have committed between two reads, and records that never stood together can break any rule.
      if (claim.isDisturbed()) return { ended: 'gave-way' };
      if (await haveChanged(database, reads)) return { ended: 'conflict' };
      throw error;
    } finally {
      claim.release();
      reservation?.close();
    }
  }

  return {
    async transact(work, onWait) {
      const progress: Progress = { needed: new Set(), reads: new Map(), conflicts: 0 };
      while (progress.conflicts < MOST_CONFLICTS) {
        const run = await attempt(work, progress, onWait);
        if (run.ended === 'committed') return run.result;
        if (run.ended === 'conflict') progress.conflicts++;
      }
      throw new Error('Other processes kept changing the records of this move');
    },

    readAhead: readAhead && ((kind, id) => readAhead(keyOf(kind, id))),

    search: (text) => database.search(text),

    async idsOf({ name }) {
      const keys = await database.keysOf(name);
      return keys.map((key) => key.slice(name.length + 1));
    },

    async peek<T>(kind: RecordKind<T>, id: string) {
      const key = keyOf(kind, id);
      const [text] = await database.read([key]);
      if (!kind.sharedByPeeks || !text) return decodeRow(kind, id, text, onDamage);
      const last = lastPeeked.get(key);
      if (last?.text === text) return last.record as T;
      const record = decodeRow(kind, id, text, onDamage);
      if (!isSalvaged(record)) lastPeeked.set(key, { text, record });
      return record;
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
