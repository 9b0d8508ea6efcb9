import type { LRUCache } from 'lru-cache';
import type { Gateway } from './gateway.ts';
import type { Inspector } from './inspector.ts';
import type { MessageStore } from './messages.ts';
import type { Command } from './registry.ts';
import type { Turn } from './turn.ts';
import type { Guild } from './world.ts';

/** Everything that one stand-in knows. */
export interface State {
  token: string;
  gatewayUrl: string;
  userInstall: boolean;
  shardCount: number;
  patienceMs: number;
  guilds: Guild[];
  commands: Command[];
  messages: MessageStore;
  gateway: Gateway;
  inspector: Inspector;
  /** Turns by token. Those that someone waits for are never evicted. */
  waiting: Map<string, Turn>;
  answered: LRUCache<string, Turn>;
  staged: { loseCallback: boolean; repeatInteraction: boolean; skippedMs: number };
}

export const now = (state: State): number => performance.now() + state.staged.skippedMs;
