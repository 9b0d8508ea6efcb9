// One interaction, from its delivery until its token expires.
import type { InteractionType } from 'discord.js';
import type { Choice } from './limits/callback.ts';
import type { Modal } from './limits/components.ts';
import type { Message } from './messages.ts';
import type { Person, Place } from './world.ts';

/** What a person did, before Discord gives it an id and a token. */
export interface Gesture {
  type: InteractionType;
  person: Person;
  place: Place;
  data: object;
  /** The command's full name, such as `account export`. */
  command?: string;
  /** The message whose control was used, as the person saw it. */
  clicked?: Message | undefined;
}

export interface Outcome {
  message?: Message;
  modal?: Modal;
  choices?: Choice[];
  deferred: boolean;
  /** `message` is the clicked message, edited. */
  updated: boolean;
  /** The press was only acknowledged, and `message` is the clicked message as it stands. */
  ignored?: true;
  /** Discord lost the callback. */
  lost?: true;
  /** No acknowledgement came in time, or nothing followed a deferral. */
  silent?: true;
  /** NaN if there was no acknowledgement. */
  ackMs: number;
  /** Grows as the bot sends them, also after the outcome is known. */
  followUps: Message[];
  clicked?: Message | undefined;
}

export interface Exchange {
  id: string;
  gesture: Gesture;
  sentAt: number;
  /** Delivered twice, so a second acknowledgement is not the bot's fault. */
  repeated: boolean;
  lost: boolean;
  /** Whether its acknowledgement had a file. */
  uploaded: boolean;
  deferred: boolean;
  ackMs?: number;
  /** What `@original` means for this token. */
  original?: Message;
  followUps: Message[];
  /** Resolves the outcome. Only the first call counts. */
  settle(result: Partial<Outcome>): void;
  /** Settles as silent unless something else does within `ms`. */
  giveUpAfter(ms: number): void;
}

export function openExchange(
  start: Pick<Exchange, 'id' | 'gesture' | 'sentAt' | 'repeated'>,
  done: (outcome: Outcome) => void,
): Exchange {
  let timer: NodeJS.Timeout | undefined;
  let settled = false;
  const exchange: Exchange = {
    ...start,
    lost: false,
    uploaded: false,
    deferred: false,
    followUps: [],
    settle(result) {
      if (settled) return;
      settled = true;
      clearTimeout(timer);
      const { deferred, followUps, ackMs = Number.NaN } = exchange;
      const { clicked } = start.gesture;
      const updated = clicked !== undefined && result.message?.id === clicked.id;
      done({ deferred, updated, ackMs, followUps, clicked, ...result });
    },
    giveUpAfter(ms) {
      clearTimeout(timer);
      if (!settled) timer = setTimeout(() => exchange.settle({ silent: true }), ms);
    },
  };
  return exchange;
}
