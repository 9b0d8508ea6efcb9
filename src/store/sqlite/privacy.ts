// A database holds players' saves, so only its owner may read it or the files beside it.
import { appendFileSync, chmodSync, existsSync, statSync } from 'node:fs';
import type { Log } from '../../log.ts';

const ENDINGS = ['', '-wal', '-shm', '-wal.set-aside', '.lock'];
const OWNER_BITS = 0o700;
const OTHERS_BITS = 0o077;

/**
 * Makes an empty file where there is none. SQLite gives its side files the same mode. One that exists is not opened,
 * because closing it would drop this process's locks on it.
 */
export function createPrivately(path: string): void {
  if (!existsSync(path)) appendFileSync(path, '', { mode: 0o600 });
}

/** For files that were made some other way. Only a file's owner can change its mode, so a failure stops no start. */
export function makePrivate(databasePath: string, log?: Log): void {
  for (const path of ENDINGS.map((ending) => databasePath + ending)) {
    const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? 0;
    if ((mode & OTHERS_BITS) === 0) continue;
    try {
      chmodSync(path, mode & OWNER_BITS);
    } catch (err) {
      log?.warn({ err }, `Other users can read ${path}. Make the bot's user its owner, and start again`);
    }
  }
}
