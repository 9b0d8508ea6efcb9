// Notices that the packs were changed. It compares listings, since a watcher from the system loses a file that an editor
// saves by renaming, cannot wait for a folder that is not there yet, and is told nothing on some shared drives.
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isHidden } from './folder.ts';

const LOOK_EVERY_MS = 400;

/** A text that changes whenever anything in the folder does. A pack may be a link, but no link inside one is entered. */
export async function listingOf(folder: string, entersLinks = true): Promise<string> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  const lines = entries
    .filter(({ name }) => !isHidden(name))
    .map(async (entry) => {
      const path = join(folder, entry.name);
      const stats = await stat(path).catch(() => undefined);
      if (stats?.isDirectory() && (entersLinks || entry.isDirectory()))
        return `${path}\n${await listingOf(path, false)}`;
      return `${path} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
    });
  return (await Promise.all(lines)).join('\n');
}

/**
 * Calls `onChange` when the listing differs from `known` and has come to rest, so that files saved together are one
 * change. Calls never overlap. The returned function stops the watch, and waits for a call that is under way.
 */
export function watchFolder(folder: string, known: string, onChange: () => Promise<void>): () => Promise<void> {
  const stopping = new AbortController();
  async function watch(): Promise<void> {
    let reported = known;
    let last = known;
    while (await sleep(LOOK_EVERY_MS, true, { signal: stopping.signal }).catch(() => false)) {
      const listing = await listingOf(folder);
      if (listing === last && listing !== reported) {
        reported = listing;
        await onChange();
      }
      last = listing;
    }
  }
  const watching = watch();
  return () => {
    stopping.abort();
    return watching;
  };
}
