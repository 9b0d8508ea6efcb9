export interface Locks {
  /** Takes the lock if it is free, and says whether it did. */
  tryTake(name: string): boolean;
  /** Waits its turn: first come, first served. */
  take(name: string): Promise<void>;
  release(name: string): void;
}

export function createLocks(): Locks {
  const queues = new Map<string, (() => void)[]>();
  const tryTake = (name: string): boolean => !queues.has(name) && Boolean(queues.set(name, []));
  return {
    tryTake,
    take: (name) => new Promise((resolve) => (tryTake(name) ? resolve() : queues.get(name)?.push(resolve))),
    release(name) {
      const next = queues.get(name)?.shift();
      if (next) next();
      else queues.delete(name);
    },
  };
}
