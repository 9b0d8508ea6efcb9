import type { LRUCache } from 'lru-cache';
import type { Exchange } from './exchange.ts';
import type { Gateway } from './gateway.ts';
import type { Inspector } from './inspector.ts';
import type { Message, MessageStore } from './messages.ts';
import type { RefusalKind } from './refusal.ts';
import type { Command } from './registry.ts';
import type { Guild } from './world.ts';

/** An application belongs to one user, or to a team. A team's owner is its first member. */
export type Ownership = { ownerId: string } | { team: { id: string; accepted: boolean; role?: string }[] };

/** Everything that one stand-in knows. */
export interface State {
  token: string;
  gatewayUrl: string;
  userInstall: boolean;
  ownership: Ownership;
  shardCount: number;
  maxConcurrency: number;
  patienceMs: number;
  defersAfterMs: number;
  guilds: Guild[];
  commands: Command[];
  messages: MessageStore;
  gateway: Gateway;
  inspector: Inspector;
  /** Exchanges by token. Those that someone waits for are never evicted. */
  waiting: Map<string, Exchange>;
  answered: LRUCache<string, Exchange>;
  /** The bot's channel messages by nonce, so that a retried request posts nothing new. */
  nonces: LRUCache<string, Message>;
  staged: Staged;
}

/** The mishaps that a test has arranged. */
export interface Staged {
  loseCallback: boolean;
  repeatInteraction: boolean;
  /** How long the next interaction has been on its way when it is delivered. */
  interactionDelayMs: number;
  failAfterPost: boolean;
  answerTrouble: AnswerTrouble | undefined;
  uploadDelayMs: number;
  uploadRefusal: RefusalKind | undefined;
  postLimit: PostLimit | undefined;
  gatewayIsDown: boolean;
  skippedMs: number;
}

/** A rate limit on channel messages: `posts` in each window of `ms`. */
export interface PostLimit {
  posts: number;
  ms: number;
  used: number;
  resetsAt: number;
}

export type AnswerTrouble = 'hang' | 'rate-limit';

export function nothingStaged(): Staged {
  return {
    loseCallback: false,
    repeatInteraction: false,
    interactionDelayMs: 0,
    failAfterPost: false,
    answerTrouble: undefined,
    uploadDelayMs: 0,
    uploadRefusal: undefined,
    postLimit: undefined,
    gatewayIsDown: false,
    skippedMs: 0,
  };
}

/** Discord's time. It is steady, so it does not follow the host's clock when that jumps. */
export function now(state: State): number {
  return performance.timeOrigin + performance.now() + state.staged.skippedMs;
}
