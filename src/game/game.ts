import { randomFillSync, randomUUID } from 'node:crypto';
import type { Content } from '../content/content.ts';
import type { ChannelProblem } from '../engine/channel-problem.ts';
import type { Dice } from '../engine/dice.ts';
import type { Moderation } from '../engine/moderation.ts';
import type { Catalog } from '../engine/species.ts';
import type { Log } from '../log.ts';
import type { RecordKind } from '../store/record-kind.ts';
import type { Store } from '../store/store.ts';

/** The clock and the sources of chance, which tests and simulations replace. */
export interface World {
  now(): number;
  newDice(): Dice;
  /** Twelve characters that never repeat, safe in a control's id. */
  newId(): string;
}

/**
 * A part of the game: one of the core's areas, or a mode. Whatever needs more of the areas declares it beside the code
 * that asks, as an interface that extends this one. `modes/mode.ts` gathers them all.
 */
export interface Area {
  name: string;
  records: readonly RecordKind<unknown>[];
}

/** What this game is made of. It is settled at the start. */
export interface Setup {
  content: Content;
  /** Short for `content.catalog`. Only `createSetup` sets it. */
  readonly catalog: Catalog;
  /** The core's areas and then every mode, also those that are switched off, since their records are still stored. */
  areas: readonly Area[];
  /** Those of them that can be played. */
  areasOn: readonly Area[];
}

export interface Game extends World, Setup {
  store: Store;
  log: Log;
  searchCooldownMs: number;
  /** With none, or 0, there is no cap. */
  searchesPerDay?: number;
  privacyUrl?: string;
  supportUrl?: string;
  /** A press that follows the same player's last on its message within this time is ignored. */
  doubleTapMs: number;
  /** The users who may use `/host`. */
  hostIds: ReadonlySet<string>;
  /** Adds the bot to a server, with the permissions that spawns need. */
  inviteLink: string;
}

/** Who is playing, and where. */
export interface Visit {
  game: Game;
  interactionId: string;
  user: { id: string; name: string };
  /** The id of the language that this player reads: the one they chose, or else `discordLanguage`. */
  language: string;
  discordLanguage: string;
  /** For a message that several people share: the server's language. Outside a server it is the player's. */
  sharedLanguage: string;
  /** Null outside a server. */
  serverId: string | null;
  channelId: string;
  /** False in a DM with the bot, where nobody else can see or press anything. */
  inCompany: boolean;
  /** Set where Discord makes every reply private: a user install, in a server that does not allow external apps. */
  forcedPrivate: boolean;
  /** Whether only this user will see the screen that answers in place, for any reason. */
  answerIsPrivate: boolean;
  /** Whether the bot is a member of this server. Without that it hears no chat, and can post no spawn. */
  botIsMember: boolean;
  /** Whether the user has Manage Server, as of this very interaction. */
  manager: boolean;
  /** What the server's managers have decided. Missing outside a server, and in one that does not have the bot. */
  moderation?: Moderation;
  /** What would stop the bot posting in one of this server's channels, as far as Discord has told it. */
  problemIn(channelId: string): ChannelProblem | undefined;
  /** By `performance.now()`. It is taken as the run that counts ends, so it orders the moves on any one record. */
  decidedAt?: number;
  /** Lets another player's move run in this one's place, while this one only waits for somebody else's work. */
  freeSlot?(): void;
}

export const realWorld: World = {
  now: Date.now,
  newDice() {
    const [a = 0, b = 0, c = 0, d = 0] = randomFillSync(new Uint32Array(4));
    return [a, b, c, d];
  },
  newId() {
    // A UUID comes from a pooled source, and its first 8 and last 10 hex digits are all random: 72 bits.
    const uuid = randomUUID();
    return Buffer.from(uuid.slice(0, 8) + uuid.slice(-10), 'hex').toString('base64url');
  },
};

/** Where the question is asked. Every visit and every turn is one. */
export type Place = Pick<Visit, 'game' | 'serverId' | 'moderation'>;

/** For what belongs to no server. A ban holds there, and a server's bar does not. */
export function outsideServers(game: Game): Place {
  return { game, serverId: null };
}
