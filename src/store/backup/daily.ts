import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { HOUR } from '../../engine/calendar.ts';
import type { Log } from '../../log.ts';
import { copySqlite, isEmptySqlite } from '../sqlite/bulk.ts';
import { backupFolderOf, dailyPrefixOf } from './folder.ts';
import { writeNewFile } from './new-file.ts';

export function backUpSqlite(database: string, path: string): Promise<void> {
  return writeNewFile(path, (draft) => copySqlite(database, draft));
}

/** A backup dated after today was made by a wrong clock. It counts as the oldest, or it would never make room. */
function newestFirst(names: string[], today: string): string[] {
  const byName = names.toSorted().reverse();
  return [...byName.filter((name) => name < today), ...byName.filter((name) => name > today)];
}

/**
 * Makes the day's backup if it is missing, and gives its path. The day is in its name, so restarts add none. Older ones
 * go only after a new one is safe, and an empty database makes none, so a lost file never pushes out its own backups.
 */
export async function backUpDaily(database: string, keep: number, now: Date): Promise<string | undefined> {
  if (await isEmptySqlite(database)) return undefined;
  const folder = backupFolderOf(database);
  const prefix = dailyPrefixOf(database);
  const today = `${prefix}${now.toISOString().slice(0, 10)}.sqlite`;
  await mkdir(folder, { recursive: true });
  const ours = (await readdir(folder)).filter((name) => name.startsWith(prefix));
  const remove = (names: string[]): Promise<unknown> => Promise.all(names.map((name) => rm(join(folder, name))));

  await remove(ours.filter((name) => /\.partial(-journal)?$/.test(name)));
  if (ours.includes(today)) return undefined;
  await backUpSqlite(database, join(folder, today));
  const earlier = ours.filter((name) => /^[\d-]{10}\.sqlite$/.test(name.slice(prefix.length)));
  await remove(newestFirst(earlier, today).slice(keep - 1));
  return join(folder, today);
}

/** Looks now and every hour, so a backup that failed is tried again. The function returned stops it. */
export function keepDailyBackups(database: string, keep: number, log: Log): () => Promise<void> {
  let latest = Promise.resolve();
  async function backUp(): Promise<void> {
    try {
      const path = await backUpDaily(database, keep, new Date());
      if (path) log.info({ path }, 'Made the daily backup');
    } catch (error) {
      log.error({ err: error }, 'The daily backup failed');
    }
  }
  function look(): void {
    latest = latest.then(backUp);
  }
  const timer = setInterval(look, HOUR).unref();
  look();
  return () => {
    clearInterval(timer);
    return latest;
  };
}
