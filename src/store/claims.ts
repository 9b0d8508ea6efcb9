// Keeps one process's moves out of each other's way. A run takes no lock to read. It watches the locks of the records
// that it touches, and takes them only if it has something to save.
import type { Locks } from './locks.ts';

/** What one run of a move has of the locks. */
export interface Claim {
  /** Called before a record under this lock is read or changed. */
  touch(name: string): void;
  /** Whether another move has been saving under a lock since this run touched it. If so, what it read may be wrong. */
  isDisturbed(): boolean;
  /** Takes every lock that was touched, for the commit. Says false if one is taken. The run must not be disturbed. */
  tryToSave(): boolean;
  /** The locks that it holds. */
  held: ReadonlySet<string>;
  release(): void;
}

/**
 * `needed` has the locks that the move's earlier runs touched, and gains those that this one does. They are queued for in
 * sorted order, and no other lock is ever waited for, which rules out deadlock.
 */
export type Claimer = (needed: Set<string>, onWait?: () => void) => Promise<Claim>;

interface Watch {
  names: Set<string>;
  disturbed: boolean;
}

export function createClaimer(locks: Locks): Claimer {
  const watches = new Set<Watch>();
  const beingSaved = new Set<string>();

  function announceSaving(name: string): void {
    beingSaved.add(name);
    for (const watch of watches) {
      if (watch.names.has(name)) watch.disturbed = true;
    }
  }

  return async (needed, onWait) => {
    const held = new Set<string>();
    for (const name of [...needed].sort()) {
      if (!locks.tryTake(name)) {
        onWait?.();
        await locks.take(name);
      }
      held.add(name);
    }
    const watch: Watch = { names: new Set(), disturbed: false };
    watches.add(watch);

    return {
      held,
      touch(name) {
        if (held.has(name)) return;
        needed.add(name);
        watch.names.add(name);
        if (beingSaved.has(name)) watch.disturbed = true;
      },
      isDisturbed: () => watch.disturbed,
      tryToSave() {
        for (const name of watch.names) {
          if (!locks.tryTake(name)) return false;
          held.add(name);
        }
        watches.delete(watch);
        for (const name of held) announceSaving(name);
        return true;
      },
      release() {
        watches.delete(watch);
        for (const name of held) {
          beingSaved.delete(name);
          locks.release(name);
        }
      },
    };
  };
}
