// Refuses every move once the database file is lost, and saves what can still be saved.
import { realpathSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import type { Log } from '../../log.ts';
import { newBackupPath } from '../backup/folder.ts';
import { writeNewFile } from '../backup/new-file.ts';
import { DatabaseLost } from '../database-lost.ts';
import { isDamage } from './faults.ts';
import type { ClaimedFile } from './file.ts';
import { type Change, watchFile } from './watch.ts';

/** Once one of these has thrown DatabaseLost, they all do until the bot is restarted. */
export interface Guard {
  check(): Promise<void>;
  read<T>(read: () => Promise<T>): Promise<T>;
  /** Resolves only if the write went to the file that the next start will open. */
  write(write: () => Promise<unknown>): Promise<void>;
  close(): Promise<void>;
}

export function guardFile(file: ClaimedFile, log?: Log): Guard {
  const { path, adapter } = file;
  const walPath = `${realpathSync(path)}-wal`;
  const watch = watchFile(path);
  let lost: { change: Change; error: DatabaseLost; rescued: Promise<void> } | undefined;
  let closing: Promise<void> | undefined;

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
    if (!lost) {
      const error = new DatabaseLost(path, change === 'overwritten' ? 'replaced' : change, { cause });
      log?.error(`${error.message} Every move is refused. Stop the bot, and see "Restoring" in docs/operating.md.`);
      const rescued = rescue(change).catch((err: unknown) => log?.error({ err }, 'The lost database was not rescued'));
      lost = { change, error, rescued };
    }
    throw lost.error;
  }

  async function check(): Promise<void> {
    if (lost) throw lost.error;
    const change = await watch.findChange();
    if (change) refuse(change);
  }

  async function guarded<T>(query: () => Promise<T>): Promise<T> {
    await check();
    try {
      return await query();
    } catch (error) {
      if (isDamage(error)) refuse('damaged', error);
      throw error;
    }
  }

  async function close(): Promise<void> {
    // The file may have been lost since the last move.
    await check().catch(() => {});
    await lost?.rescued;
    if (lost?.change === 'overwritten') return file.abandon();
    await file.close();
    watch.close();
  }

  return {
    check,
    read: guarded,
    async write(write) {
      await guarded(() => watch.ownWrite(write));
      await check();
    },
    close() {
      closing ??= close();
      return closing;
    },
  };
}
