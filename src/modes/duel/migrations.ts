// Version 1 of a duel named fighters in its news, and kept nothing else of those who had fainted.
import type { FighterName } from '../../engine/battle/fighter.ts';
import { toArray } from '../../engine/linked-list.ts';
import { otherSeat, type Seat } from '../../engine/meeting.ts';
import { eventBySlot, keepShownNames, type NamedEvent } from '../../store/migrations/battle.ts';
import { type Duellist, rosterOf } from './rules/duel.ts';

const UNKNOWN_SPECIES = 0;

interface OldDuel {
  seats: [Omit<Duellist, 'fainted'>, Omit<Duellist, 'fainted'>];
  news: (NamedEvent & { seat: Seat })[];
}

/** Whoever fainted in the last round gets an unused slot, and keeps the name that the news gave it. */
function withFainted({ seats, news }: OldDuel, seat: Seat): Duellist {
  const unusedSlot = Math.max(-1, ...toArray(seats[seat].team).map(({ slot }) => slot)) + 1;
  const fainted = news
    .filter((event) => event.kind === 'faint' && event.seat === seat)
    .map(
      ({ name }, at): FighterName => ({
        slot: unusedSlot + at,
        number: UNKNOWN_SPECIES,
        name,
        form: undefined,
        nickname: name,
      }),
    );
  return { ...seats[seat], fainted };
}

export function upgradeDuel(older: unknown): unknown {
  const duel = older as OldDuel;
  const seats = [withFainted(duel, 0), withFainted(duel, 1)] as const;
  return {
    ...duel,
    seats: seats.map((duellist) => ({ ...duellist, team: keepShownNames(duellist.team) })),
    news: duel.news.map((event) => ({
      ...eventBySlot(event, rosterOf(seats[event.seat]), rosterOf(seats[otherSeat(event.seat)])),
      seat: event.seat,
    })),
    server: null,
    absent: null,
  };
}
