// Each press updates its message in a request of its own, and Discord applies requests in the order that they reach it.
// So a message is sent one update at a time, and always the newest. All presses on one message reach one process.
import { LRUCache } from 'lru-cache';
import type { Screen } from '../screens/screen.ts';

/** Far more than can be waiting for an update at once. */
const MESSAGES_REMEMBERED = 5000;

export interface Update {
  screen: Screen;
  /** When its move was decided, by `performance.now()`. */
  decidedAt: number;
}

/**
 * Waits for the message's updates that are under way, and then calls `send` with the newest screen that waits, which
 * may be another press's. It says false, and sends nothing, if the message already shows this state or a newer one.
 */
export type UpdateMessage = (
  messageId: string,
  update: Update,
  send: (screen: Screen) => Promise<void>,
) => Promise<boolean>;

interface Line {
  newestAt: number;
  /** The newest screen, until Discord has taken it. */
  unsent?: Screen;
  /** Settles when the last update in the line has been sent or has failed. */
  done: Promise<unknown>;
}

export function createMessageUpdates(): UpdateMessage {
  const lines = new LRUCache<string, Line>({
    max: MESSAGES_REMEMBERED,
    memoMethod: () => ({ newestAt: 0, done: Promise.resolve() }),
  });

  return function updateMessage(messageId, { screen, decidedAt }, send) {
    const line = lines.memo(messageId);
    if (decidedAt >= line.newestAt) {
      line.newestAt = decidedAt;
      line.unsent = screen;
    }

    async function sendNewest(): Promise<boolean> {
      const newest = line.unsent;
      if (!newest) return false;
      await send(newest);
      if (line.unsent === newest) line.unsent = undefined;
      return true;
    }
    const sent = line.done.then(sendNewest);
    // A failure is for its own press to report. The next in line then sends the screen with its own token.
    line.done = sent.catch(() => {});
    return sent;
  };
}
