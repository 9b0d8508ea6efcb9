export interface Locks {
  /** Takes the lock if it is free, and says whether it did. */
  tryTake(name: string): boolean;
  /** Waits its turn: first come, first served. */
  take(name: string): Promise<void>;
  release(name: string): void;
}

export function createLocks(): Locks {
  /** A lock is held while it has an entry here. The entry wakes those who wait for it, in order. */
  const waiting = new Map<string, (() => void)[]>();

  return {
    tryTake(name) {
      if (waiting.has(name)) return false;
      waiting.set(name, []);
      return true;
    },

    async take(name) {
      const queue = waiting.get(name);
      if (queue) await new Promise<void>((wake) => queue.push(wake));
      else waiting.set(name, []);
    },

    release(name) {
      const wakeNext = waiting.get(name)?.shift();
      // The lock passes straight to whoever has waited longest, so a newcomer cannot take it in between.
      if (wakeNext) wakeNext();
      else waiting.delete(name);
    },
  };
}
