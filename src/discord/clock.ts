// Discord's time, learned from Discord, since the host's clock may be wrong or may jump.
import { type REST, RESTEvents } from 'discord.js';
import { MINUTE } from '../engine/calendar.ts';

/** An interaction that is not acknowledged within this time can never be answered. */
export const ACKNOWLEDGE_WITHIN_MS = 3000;
/** Once it is acknowledged, its token takes edits and follow-ups for this long. */
export const TOKEN_LIFE_MS = 15 * MINUTE;

/** Over this time a steady clock cannot drift by enough to matter. */
const EVIDENCE_LIFE_MS = 10 * MINUTE;

export interface Arrival {
  /** How long the interaction seems to have been on its way. A jump of the host's clock can make this too large. */
  ageMs: number;
  /** How much longer it took than the quickest interaction of late, whatever the host's clock says. */
  lateMs: number;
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
  /** The interaction that came quickest of late, with the time of its arrival on the steady clock. */
  let quickest = { createdAt: 0, arrivedAt: 0 };

  function correct(discordTime: number): void {
    offsetMs = discordTime - Date.now();
  }

  rest.once(RESTEvents.Response, (_request, response) => {
    const date = Date.parse(response.headers.get('date') ?? '');
    if (!Number.isNaN(date)) correct(date);
  });

  return {
    correct,
    noteArrival(createdAt) {
      const elapsedMs = performance.now() - quickest.arrivedAt;
      const lateMs = elapsedMs < EVIDENCE_LIFE_MS ? Math.max(0, quickest.createdAt + elapsedMs - createdAt) : 0;
      if (lateMs === 0) quickest = { createdAt, arrivedAt: performance.now() };
      if (createdAt > Date.now() + offsetMs) correct(createdAt);
      return { ageMs: Date.now() + offsetMs - createdAt, lateMs };
    },
  };
}
