import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { reasonOf, SetupError } from '../../setup-error.ts';

function refuseIfTaken(path: string): void {
  if (existsSync(path)) throw new SetupError(`${path} already exists.`, 'Give another name, or move that file away.');
}

/**
 * `write` fills an empty draft, which takes the name `path` only once it is whole and on the disk. So a file with that
 * name is never half a backup. It holds players' saves, so only its owner may read it.
 */
export async function writeNewFile(path: string, write: (draft: string) => Promise<void>): Promise<void> {
  refuseIfTaken(path);
  const draft = `${path}.${randomBytes(4).toString('hex')}.partial`;
  try {
    await mkdir(dirname(path), { recursive: true });
    const file = await open(draft, 'wx', 0o600);
    try {
      await write(draft);
      await file.sync();
    } finally {
      await file.close();
    }
    refuseIfTaken(path);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `${path} was not written (${reasonOf(error)}).`,
      'Check that its folder has room and may be written to, and that the database is up. Then try again.',
    );
  }
}
