// Discord's time, learned from Discord, since the host's clock may be wrong or may jump.
import { type REST, RESTEvents } from 'discord.js';
import { MINUTE } from '../engine/calendar.ts';

/** An interaction that is not acknowledged within this time can never be answered. */
export const ACKNOWLEDGE_WITHIN_MS = 3000;
/** Once it is acknowledged, its token takes edits and follow-ups for this long. */
export const TOKEN_LIFE_MS = 15 * MINUTE;

/** Well past the time to acknowledge, since Discord's own machines differ a little. */
const SURELY_EXPIRED_MS = 10_000;
/** Over this time a steady clock cannot drift by enough to matter. */
const EVIDENCE_LIFE_MS = 10 * MINUTE;

export interface Arrival {
  /** How long the interaction seems to have been on its way. A jump of the host's clock can make this too large. */
  ageMs: number;
  /** Whether its token has died for certain, whatever the host's clock says. */
  expired: boolean;
}

export interface DiscordClock {
  /** Judges an interaction by the time in its id, and learns from it. Call it as the interaction arrives. */
  noteArrival(createdAt: number): Arrival;
  /** Discord has just accepted an answer to an interaction that seemed too old, so the estimate was wrong. */
  correct(createdAt: number): void;
}

export function createDiscordClock(rest: REST): DiscordClock {
  /** Discord's time minus the host's. The host's clock is used because a steady one stops while the host sleeps. */
  let offsetMs = 0;
  /** The latest interaction, with the time of its arrival on the steady clock. */
  let latest: { createdAt: number; arrivedAt: number } | undefined;

  function correct(discordTime: number): void {
    offsetMs = discordTime - Date.now();
  }

  rest.once(RESTEvents.Response, (_request, response) => {
    const date = Date.parse(response.headers.get('date') ?? '');
    if (!Number.isNaN(date)) correct(date);
  });

  /** Discord's time cannot be earlier than this. */
  function earliestNow(): number {
    if (!latest) return 0;
    const elapsed = performance.now() - latest.arrivedAt;
    return elapsed < EVIDENCE_LIFE_MS ? latest.createdAt + elapsed : 0;
  }

  return {
    correct,
    noteArrival(createdAt) {
      if (earliestNow() - createdAt > SURELY_EXPIRED_MS) return { ageMs: earliestNow() - createdAt, expired: true };
      latest = { createdAt, arrivedAt: performance.now() };
      if (createdAt > Date.now() + offsetMs) correct(createdAt);
      return { ageMs: Math.max(0, Date.now() + offsetMs - createdAt), expired: false };
    },
  };
}
