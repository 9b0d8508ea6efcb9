// Bounds the work under way, so that overload makes some players hear "busy" instead of making all of them late.

export interface QueueLimits {
  running: number;
  waiting: number;
  longestWaitMs: number;
}

/** After a second's wait there would be little of Discord's three left to answer in. */
const SHARED_LIMITS: QueueLimits = { running: 64, waiting: 256, longestWaitMs: 1000 };
/** One user's moves share a lock, so more slots would not speed them up. Their wait delays nobody else. */
const LIMITS_PER_USER: QueueLimits = { running: 3, waiting: 30, longestWaitMs: 5000 };

/** The presses on one message get a quarter of the slots. Their wait delays nobody else, so it can be long, deferred. */
function limitsPerMessage({ running }: QueueLimits): QueueLimits {
  return { running: Math.ceil(running / 4), waiting: 1000, longestWaitMs: 30_000 };
}

/** Work in a slot. It may call `freeSlot` once it only waits for what another slot is doing. */
type Work<T> = (freeSlot: () => void) => Promise<T>;

export interface Queue {
  /** Runs `work` once a slot is free, first come first served. It gives undefined, with nothing run, if none came. */
  run<T>(userId: string, work: Work<T>, messageId?: string): Promise<T | undefined>;
}

interface Slots {
  run<T>(work: Work<T>): Promise<T | undefined>;
  isIdle(): boolean;
}

function createSlots({ running, waiting, longestWaitMs }: QueueLimits): Slots {
  const line = new Set<(admitted: boolean) => void>();
  let free = running;

  function waitInLine(): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(leaveLine, longestWaitMs, false);
      function leaveLine(admitted: boolean): void {
        clearTimeout(timer);
        line.delete(leaveLine);
        resolve(admitted);
      }
      line.add(leaveLine);
    });
  }

  async function take(): Promise<boolean> {
    if (free > 0) {
      free--;
      return true;
    }
    if (line.size >= waiting) return false;
    return waitInLine();
  }

  function release(): void {
    const [next] = line;
    if (next) next(true);
    else free++;
  }

  return {
    async run(work) {
      const admitted = await take();
      if (!admitted) return undefined;
      let held = true;
      function freeSlot(): void {
        if (held) release();
        held = false;
      }
      try {
        return await work(freeSlot);
      } finally {
        freeSlot();
      }
    },
    isIdle: () => free === running,
  };
}

/** Each key has slots of its own, for as long as it has work. */
function createSlotsByKey(limits: QueueLimits): <T>(key: string, work: Work<T>) => Promise<T | undefined> {
  const byKey = new Map<string, Slots>();
  return async (key, work) => {
    const slots = byKey.get(key) ?? createSlots(limits);
    byKey.set(key, slots);
    try {
      return await slots.run(work);
    } finally {
      if (byKey.get(key)?.isIdle()) byKey.delete(key);
    }
  };
}

/** Work waits for one of its user's slots, then for one of its message's, and only then in the line that everybody shares. */
export function createQueue(limits: QueueLimits = SHARED_LIMITS): Queue {
  const shared = createSlots(limits);
  const asUser = createSlotsByKey(LIMITS_PER_USER);
  const onMessage = createSlotsByKey(limitsPerMessage(limits));

  function runPress<T>(messageId: string, work: Work<T>): Promise<T | undefined> {
    return onMessage(messageId, (freeMessageSlot) =>
      shared.run((freeSharedSlot) =>
        work(() => {
          freeSharedSlot();
          freeMessageSlot();
        }),
      ),
    );
  }

  return {
    run: (userId, work, messageId) => asUser(userId, () => (messageId ? runPress(messageId, work) : shared.run(work))),
  };
}
