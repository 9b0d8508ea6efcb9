import type { LRUCache } from 'lru-cache';
import type { Exchange } from './exchange.ts';
import type { Gateway } from './gateway.ts';
import type { Message, MessageStore } from './messages.ts';
import type { RefusalKind } from './refusal.ts';
import type { Command } from './registry.ts';
import type { Guild } from './world.ts';

/** An application belongs to one user, or to a team. A team's owner is its first member. */
export type Ownership = { ownerId: string } | { team: { id: string; accepted: boolean; role?: string }[] };

/** How one stand-in behaves. */
export interface Settings {
  /** Whether the application allows user installs. */
  userInstall: boolean;
  ownership: Ownership;
  /** The number of shards that `GET /gateway/bot` recommends. */
  shardCount: number;
  /** How many shards it says may log in at once. discord.js waits five seconds before it logs in more. */
  maxConcurrency: number;
  /** For benchmarks: answers are not checked, and messages are not kept. */
  light: boolean;
  /** How long a deferred interaction may wait for its answer before its outcome is `silent`. */
  patienceMs: number;
  /** A little less than the bot waits before it defers. No edit is awaited after an acknowledgement that came sooner. */
  defersAfterMs: number;
}

/** Everything that one stand-in knows. */
export interface State extends Settings {
  token: string;
  gatewayUrl: string;
  guilds: Guild[];
  commands: Command[];
  messages: MessageStore;
  gateway: Gateway;
  /** Exchanges by token. Those that someone waits for are never evicted. */
  waiting: Map<string, Exchange>;
  answered: LRUCache<string, Exchange>;
  /** The bot's channel messages by nonce, so that a retried request posts nothing new. */
  nonces: LRUCache<string, Message>;
  staged: Mishaps;
  /** A rate limit on channel messages: `posts` in each window of `ms`. */
  postLimit?: { posts: number; ms: number; used: number; resetsAt: number };
  skippedMs: number;
}

/** One that is for the next request happens once. Any other lasts until it is set to undefined. */
export interface Mishaps {
  /** The next callback is refused with 10062, and its outcome is `lost`. */
  loseCallback?: boolean;
  /** The next interaction is delivered twice. A second acknowledgement is refused with 40060. */
  repeatInteraction?: boolean;
  /** The next interaction is this old when it arrives, as after a resume. Past 3 seconds, its token is dead. */
  interactionDelayMs?: number;
  /** The bot's next channel message is posted, but answered with a 502, so that the client sends it again. */
  failAfterPost?: boolean;
  /** Answers to interactions hang, or get a 429 that asks for 30 seconds. */
  answerTrouble?: 'hang' | 'rate-limit';
  /** Each request with a file takes this long to arrive, and never does if the client gives it up first. */
  uploadDelayMs?: number;
  /** Each request with a file is refused in this way. */
  uploadRefusal?: RefusalKind;
  /** New gateway connections are refused with a 503. */
  gatewayIsDown?: boolean;
}

/** Discord's time. It is steady, so it does not follow the host's clock when that jumps. */
export function now(state: State): number {
  return performance.timeOrigin + performance.now() + state.skippedMs;
}
