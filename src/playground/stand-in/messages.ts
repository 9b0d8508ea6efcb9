import { kept } from '../../engine/groups.ts';
import type { Row } from './limits/components.ts';
import type { Embed } from './limits/message.ts';
import { Refusal } from './refusal.ts';
import { botPerson, newId, type Person } from './world.ts';

export interface MessageFile {
  readonly id: string;
  readonly name: string;
  readonly description?: string | undefined;
  readonly data: Buffer;
}

/** A message at one moment. An edit makes a new object with the same id. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly author: Person;
  /** The interaction that it answers. An ephemeral message is shown to this person alone. */
  readonly origin?: { id: string; person: Person; command?: string | undefined } | undefined;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Row[];
  readonly flags: number;
  readonly files: readonly MessageFile[];
  /** User ids, role ids and `everyone`. */
  readonly pinged: readonly string[];
  readonly createdAt: number;
  readonly editedAt?: number | undefined;
}

export type MessageListener = (message: Message, deleted: boolean) => void;

export interface MessageStore {
  get(id: string): Message | undefined;
  all(): Message[];
  /** The present state of a message, or the given snapshot if the store no longer holds it. */
  latest(snapshot: Message): Message;
  put(message: Message): Message;
  delete(message: Message): void;
  /** Returns the function that unsubscribes. */
  watch(listener: MessageListener): () => void;
}

export function blankMessage(fields: Partial<Message> & Pick<Message, 'channelId'>): Message {
  const empty = { content: '', embeds: [], components: [], flags: 0, files: [], pinged: [] };
  return { id: newId(), author: botPerson, createdAt: Date.now(), ...empty, ...fields };
}

/** Holds the newest `capacity` messages of each channel, oldest first. */
export function createMessageStore(capacity: number): MessageStore {
  const messages = new Map<string, Message | 'deleted'>();
  const idsByChannel = new Map<string, Set<string>>();
  const listeners = new Set<MessageListener>();

  function keep({ id, channelId }: Message, state: Message | 'deleted'): void {
    messages.set(id, state);
    const ids = kept(idsByChannel, channelId, () => new Set());
    ids.add(id);
    const [oldest] = ids;
    if (!oldest || ids.size <= capacity) return;
    ids.delete(oldest);
    messages.delete(oldest);
  }

  function record(message: Message, deleted: boolean): Message {
    if (capacity > 0) keep(message, deleted ? 'deleted' : message);
    for (const listener of listeners) listener(message, deleted);
    return message;
  }

  return {
    get(id) {
      const found = messages.get(id);
      return found === 'deleted' ? undefined : found;
    },
    all: () => [...messages.values()].filter((message) => message !== 'deleted'),
    latest(snapshot) {
      const found = messages.get(snapshot.id) ?? snapshot;
      if (found === 'deleted') throw new Refusal('unknownMessage');
      return found;
    },
    put: (message) => record(Object.freeze(message), false),
    delete: (message) => void record(message, true),
    watch(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
