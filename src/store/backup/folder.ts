// Where a SQLite database's backups are kept, and what they are called.
import { readdirSync, statSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';

export interface Backup {
  path: string;
  madeAt: Date;
}

const CLOCK_TOLERANCE_MS = 3_600_000;

export const backupFolderOf = (database: string): string => join(dirname(database), 'backups');

export const dailyPrefixOf = (database: string): string => `${parse(database).base}.daily-`;

/** The present moment, in characters that any system allows in a file's name. */
export const timestamp = (): string => new Date().toISOString().replace(/[:.]/g, '');

/** For a backup that is not a daily one, and so is never deleted. */
export function newBackupPath(database: string): string {
  return join(backupFolderOf(database), `${parse(database).name}-${timestamp()}.sqlite`);
}

function isBackupOf(database: string, name: string): boolean {
  if (!name.endsWith('.sqlite')) return false;
  if (name.startsWith(dailyPrefixOf(database))) return true;
  return name.replace(/-\d{4}-\d\d-\d\dT\d+Z\.sqlite$/, '') === parse(database).name;
}

/** Of either kind. One that a wrong clock dated in the future is given only if there is no other. */
export function newestBackupOf(database: string): Backup | undefined {
  const folder = backupFolderOf(database);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return undefined;
  const backups = readdirSync(folder)
    .filter((name) => isBackupOf(database, name))
    .map((name) => join(folder, name))
    .map((path) => ({ path, madeAt: statSync(path).mtime }))
    .toSorted((a, b) => b.madeAt.getTime() - a.madeAt.getTime());
  const latestBelievable = Date.now() + CLOCK_TOLERANCE_MS;
  return backups.find(({ madeAt }) => madeAt.getTime() <= latestBelievable) ?? backups[0];
}
