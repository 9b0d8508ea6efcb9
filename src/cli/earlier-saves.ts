// A database that is new although the bot has run before most often means that the saves are somewhere else.
import { renameSync } from 'node:fs';
import { basename } from 'node:path';
import { nameOf, sqlitePathOf } from '../store/address.ts';
import { dailyPrefixOf, newBackupPath, newestBackupOf } from '../store/backup/folder.ts';

const FIND_THEM =
  'If there were saves, stop the bot before anybody plays. Check DATABASE_URL, the folder that you start in, and ' +
  'that your host keeps files between restarts, or see "Restoring" in docs/operating.md.';

/** Takes the newest backup out of the daily ones, where those of a new database would push it out. */
export function keepNewestBackup(url: string): void {
  const path = sqlitePathOf(url);
  if (!path) return;
  const backup = newestBackupOf(path);
  if (backup && basename(backup.path).startsWith(dailyPrefixOf(path))) renameSync(backup.path, newBackupPath(path));
}

/** The warning for a new database that has a backup beside it. */
export function backupWarning(url: string): string | undefined {
  const path = sqlitePathOf(url);
  if (!path) return undefined;
  const backup = newestBackupOf(path);
  if (!backup) return undefined;
  return `The database ${path} is new, although it has a backup at ${backup.path}. ${FIND_THEM}`;
}

/** The warning for a new database when Discord already had the bot's commands. */
export function ranBeforeWarning(url: string): string {
  return `The database ${nameOf(url)} is new, although this bot has run before: Discord has its commands. ${FIND_THEM}`;
}
