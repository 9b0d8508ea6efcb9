// What the owner is told when a SQLite file cannot be used.
import { reasonOf, SetupError } from '../../setup-error.ts';

/** The first bytes of every SQLite file that is whole. */
export const SQLITE_MAGIC = 'SQLite format 3\0';

const RESTORE = 'Keep it, and restore a backup: docs/operating.md has the steps.';

export class DamagedFile extends SetupError {
  override name = 'DamagedFile';

  constructor(path: string, reason: string) {
    super(`The database ${path} is damaged or cut off (${reason.replaceAll('\n', ' ')}).`, RESTORE);
  }
}

/** Whether SQLite met bytes that it cannot have written. */
export function isDamage(error: unknown): boolean {
  return error instanceof DamagedFile || /SQLITE_(CORRUPT|NOTADB)/.test(reasonOf(error));
}

export function permissionRemedy(): string {
  const remedy =
    'Check that DATABASE_URL names a Tallgrass database, or a new file, in a folder that this user may write to.';
  if (process.env.RAILWAY_VOLUME_MOUNT_PATH)
    return `${remedy} Railway's volumes belong to root: set RAILWAY_RUN_UID=0.`;
  return remedy;
}

function remedyFor(reason: string): string {
  if (/SQLITE_(FULL|IOERR)|ENOSPC/.test(reason)) return 'Check that its disk has free space.';
  if (/SQLITE_NOTADB/.test(reason))
    return `Check that DATABASE_URL names a Tallgrass database. If it does, the file is damaged. ${RESTORE}`;
  return permissionRemedy();
}

export function cannotOpen(path: string, error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  const reason = reasonOf(error);
  if (/SQLITE_CORRUPT/.test(reason)) return new DamagedFile(path, reason);
  return new SetupError(`The database ${path} cannot be opened (${reason}).`, remedyFor(reason));
}
