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
/** A crowd's presses come together by design. They wait this long, deferred, before they are told "busy". */
const CROWD_WAIT_MS = 30_000;

/** Work in a slot. It may call `freeSlot` once it only waits for what another slot is doing. */
type Work<T> = (freeSlot: () => void) => Promise<T>;

export interface Queue {
  /** Runs `work` once a slot is free, first come first served. It gives undefined, with nothing run, if none came. */
  run<T>(userId: string, work: Work<T>, options?: { inCrowd: boolean }): Promise<T | undefined>;
}

interface Slots {
  /** It waits for `longestWaitMs` unless it is given a wait of its own. */
  run<T>(work: Work<T>, waitMs?: number): Promise<T | undefined>;
  isIdle(): boolean;
}

function createSlots({ running, waiting, longestWaitMs }: QueueLimits): Slots {
  const line = new Set<(admitted: boolean) => void>();
  let free = running;

  function waitInLine(waitMs: number): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(leaveLine, waitMs, false);
      function leaveLine(admitted: boolean): void {
        clearTimeout(timer);
        line.delete(leaveLine);
        resolve(admitted);
      }
      line.add(leaveLine);
    });
  }

  async function take(waitMs: number): Promise<boolean> {
    if (free > 0) {
      free--;
      return true;
    }
    if (line.size >= waiting) return false;
    return waitInLine(waitMs);
  }

  function release(): void {
    const [next] = line;
    if (next) next(true);
    else free++;
  }

  return {
    async run(work, waitMs = longestWaitMs) {
      const admitted = await take(waitMs);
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

/** A user first waits for one of their own few slots, and only then joins the line that everybody shares. */
export function createQueue(limits: QueueLimits = SHARED_LIMITS): Queue {
  const shared = createSlots(limits);
  const byUser = new Map<string, Slots>();
  return {
    async run(userId, work, options) {
      const waitMs = options?.inCrowd ? CROWD_WAIT_MS : undefined;
      const own = byUser.get(userId) ?? createSlots(LIMITS_PER_USER);
      byUser.set(userId, own);
      try {
        return await own.run(() => shared.run(work, waitMs));
      } finally {
        if (byUser.get(userId)?.isIdle()) byUser.delete(userId);
      }
    },
  };
}
