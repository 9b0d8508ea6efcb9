export interface QueueLimits {
  running: number;
  waiting: number;
  /** After this long there would be little of Discord's three seconds left to answer in. */
  longestWaitMs: number;
}

const QUEUE_LIMITS: QueueLimits = { running: 64, waiting: 256, longestWaitMs: 1000 };

export interface Queue {
  /** Waits for a turn, first come first served. False means that there is none to be had, and nothing to give back. */
  enter(): Promise<boolean>;
  leave(): void;
}

/** Bounds the work under way, so that overload makes some players hear "busy" instead of making all of them late. */
export function createQueue({ running, waiting, longestWaitMs }: QueueLimits = QUEUE_LIMITS): Queue {
  const line = new Set<(admitted: boolean) => void>();
  let free = running;
  return {
    async enter() {
      if (free > 0) {
        free--;
        return true;
      }
      if (line.size >= waiting) return false;
      return new Promise((resolve) => {
        const timer = setTimeout(settle, longestWaitMs, false);
        function settle(admitted: boolean): void {
          clearTimeout(timer);
          line.delete(settle);
          resolve(admitted);
        }
        line.add(settle);
      });
    },
    leave() {
      const [next] = line;
      if (next) next(true);
      else free++;
    },
  };
}
