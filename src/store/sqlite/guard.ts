// SQLite goes on writing to a file that was deleted or replaced, and those writes are gone at the next start. So once
// the file is lost, every move is refused until the bot is restarted, and what can still be saved is saved.
import { closeSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import type { Log } from '../../log.ts';
import { newBackupPath } from '../backup/folder.ts';
import { writeNewFile } from '../backup/new-file.ts';
import { DatabaseLost, type Loss } from '../database-lost.ts';
import { isDamage, SQLITE_MAGIC } from './faults.ts';
import type { ClaimedFile } from './file.ts';
import { checkIntegrity } from './inspect.ts';

export interface Guard {
  /** It costs two `stat` calls, unless another program wrote to the file. */
  check(): Promise<void>;
  read<T>(read: () => Promise<T>): Promise<T>;
  /** Resolves only if the write went to the file that the next start will open. One at a time. */
  write(write: () => Promise<unknown>): Promise<void>;
  close(): Promise<void>;
}

/** `overwritten` is the same file, with a backup copied over it. */
type Change = Loss | 'overwritten';

// https://www.sqlite.org/fileformat.html#the_database_header
const JOURNAL_MODE_OFFSET = 18;
const WAL_MODE = 2;

const statOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false });

export function guardFile(file: ClaimedFile, log?: Log): Guard {
  const { path, adapter } = file;
  const walPath = `${realpathSync(path)}-wal`;
  // It stays open until SQLite has closed the file: closing any descriptor drops the process's locks on it.
  const descriptor = openSync(path, 'r');
  const [original, originalWal] = [statOf(path), statOf(walPath)];
  let knownWriteTime = original?.mtimeNs;
  let writing = false;
  let examining: Promise<void> | undefined;
  let closing: Promise<void> | undefined;
  let lost: { change: Change; error: DatabaseLost; rescued: Promise<void> } | undefined;

  /** A -wal file that stayed would be applied to whichever database next has this name, and damage it. */
  async function rescue(change: Change): Promise<void> {
    if (change === 'damaged') return;
    if (change === 'overwritten') return rename(walPath, `${walPath}.set-aside`);
    await adapter.query('PRAGMA wal_checkpoint(TRUNCATE)');
    // The open connection can still read a file that has lost its name.
    const copy = newBackupPath(path);
    await writeNewFile(copy, (draft) => adapter.query('VACUUM INTO ?', draft));
    log?.warn({ path: copy }, 'Every move up to the loss was copied to a backup');
  }

  function refuse(change: Change, cause?: unknown): never {
    if (lost) throw lost.error;
    const error = new DatabaseLost(path, change === 'overwritten' ? 'replaced' : change, { cause });
    log?.error(`${error.message} Every move is refused. Stop the bot, and see "Restoring" in docs/operating.md.`);
    const rescued = rescue(change).catch((err: unknown) => log?.error({ err }, 'The lost database was not rescued'));
    lost = { change, error, rescued };
    throw error;
  }

  function refuseIfDamage(error: unknown): never {
    if (isDamage(error)) refuse('damaged', error);
    throw error;
  }

  async function check(): Promise<void> {
    if (lost) throw lost.error;
    const present = statOf(path);
    if (present && present.ino !== original?.ino) refuse('replaced');
    // The latest moves are in the -wal file.
    if (!present || statOf(walPath)?.ino !== originalWal?.ino) refuse('deleted');
    if (writing || present.mtimeNs === knownWriteTime) return;

    const header = Buffer.alloc(JOURNAL_MODE_OFFSET + 1);
    readSync(descriptor, header, { position: 0 });
    if (!header.toString('latin1').startsWith(SQLITE_MAGIC)) refuse('damaged');
    // A live database is in WAL mode, and a backup never is.
    if (header[JOURNAL_MODE_OFFSET] !== WAL_MODE) refuse('overwritten');
    // Another program's write may be harmless, as a replication tool's checkpoint is.
    examining ??= checkIntegrity(path)
      .then(() => {
        knownWriteTime = present.mtimeNs;
      }, refuseIfDamage)
      .finally(() => {
        examining = undefined;
      });
    return examining;
  }

  async function close(): Promise<void> {
    // The file may have been lost since the last move.
    await check().catch(() => {});
    await lost?.rescued;
    if (lost?.change === 'overwritten') return file.abandon();
    await file.close();
    closeSync(descriptor);
  }

  return {
    check,
    async read(read) {
      await check();
      return read().catch(refuseIfDamage);
    },
    async write(write) {
      await check();
      writing = true;
      try {
        await write().catch(refuseIfDamage);
      } finally {
        writing = false;
        knownWriteTime = statOf(path)?.mtimeNs;
      }
      await check();
    },
    close() {
      closing ??= close();
      return closing;
    },
  };
}
