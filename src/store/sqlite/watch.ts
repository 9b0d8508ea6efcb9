// SQLite goes on writing to a file that was deleted or replaced, and those writes are gone at the next start.
import { type BigIntStats, closeSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { isDamage, SQLITE_MAGIC } from './faults.ts';
import { checkIntegrity } from './inspect.ts';

/** `replaced` is another file under the same name. `overwritten` is the same file, with a backup copied over it. */
export type Change = 'deleted' | 'replaced' | 'overwritten' | 'damaged';

export interface FileWatch {
  /** What has happened to the file, if anything has. It costs two `stat` calls unless another program wrote to it. */
  findChange(): Promise<Change | undefined>;
  /** Runs one of this process's own writes, which is no reason for suspicion. One at a time. */
  ownWrite(write: () => Promise<unknown>): Promise<void>;
  /** Call it only after SQLite has closed the file: closing any descriptor drops the process's locks on it. */
  close(): void;
}

// https://www.sqlite.org/fileformat.html#the_database_header
const JOURNAL_MODE_OFFSET = 18;
const WAL_MODE = 2;

const statOf = (path: string): BigIntStats | undefined => statSync(path, { bigint: true, throwIfNoEntry: false });

export function watchFile(path: string): FileWatch {
  const walPath = `${realpathSync(path)}-wal`;
  const descriptor = openSync(path, 'r');
  const original = statOf(path);
  const originalWal = statOf(walPath);
  let knownWriteTime = original?.mtimeNs;
  let writing = false;
  let examining: Promise<Change | undefined> | undefined;

  /** Another program's write may be harmless, as a replication tool's checkpoint is. */
  async function examine(writeTime: bigint): Promise<Change | undefined> {
    const header = Buffer.alloc(JOURNAL_MODE_OFFSET + 1);
    readSync(descriptor, header, { position: 0 });
    if (!header.toString('latin1').startsWith(SQLITE_MAGIC)) return 'damaged';
    // A live database is in WAL mode, and a backup never is.
    if (header[JOURNAL_MODE_OFFSET] !== WAL_MODE) return 'overwritten';
    try {
      await checkIntegrity(path);
    } catch (error) {
      if (isDamage(error)) return 'damaged';
      throw error;
    }
    knownWriteTime = writeTime;
    return undefined;
  }

  return {
    async findChange() {
      const file = statOf(path);
      if (!file) return 'deleted';
      if (file.ino !== original?.ino) return 'replaced';
      // The latest moves are in the -wal file.
      if (statOf(walPath)?.ino !== originalWal?.ino) return 'deleted';
      if (writing || file.mtimeNs === knownWriteTime) return undefined;
      examining ??= examine(file.mtimeNs).finally(() => {
        examining = undefined;
      });
      return examining;
    },
    async ownWrite(write) {
      writing = true;
      try {
        await write();
      } finally {
        writing = false;
        knownWriteTime = statOf(path)?.mtimeNs;
      }
    },
    close: () => closeSync(descriptor),
  };
}
