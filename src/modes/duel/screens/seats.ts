// What every screen of a duel says about its two seats.

import { toArray } from '../../../engine/linked-list.ts';
import { pairOf, type Seat } from '../../../engine/meeting.ts';
import { MARKERS, newsLine } from '../../../screens/battle/fighters.ts';
import { type Corner, cornerOf } from '../../../screens/battle/picture.ts';
import { controlsOf } from '../../../screens/control-id.ts';
import type { Reader } from '../../../screens/reader.ts';
import { clip, lines, plain } from '../../../screens/text.ts';
import type { VerbOf } from '../../../screens/verbs.ts';
import { type Duel, rosterOf } from '../rules/duel.ts';

const SHORT_NAME = 13;
/** Two hits, two faints and two replacements would not fit on a phone, so the oldest news gives way. */
const MOST_NEWS = 4;

/** For the screen of the fight, which names each duellist several times. Not yet safe for markdown. */
export function shortNameAt({ seats }: Duel, seat: Seat): string {
  return clip(seats[seat].name, SHORT_NAME);
}

export function nameAt({ seats }: Duel, seat: Seat): string {
  return plain(seats[seat].name);
}

export function cornerAt({ seats, state, winner }: Duel, seat: Seat): Corner {
  const { team, mustReplace } = seats[seat];
  const isOnField = state === 'fighting' || seat === winner;
  return cornerOf(toArray(team), isOnField && !mustReplace);
}

export function newsOf({ news, seats }: Duel, reader: Reader): string {
  const latest = news.slice(-MOST_NEWS);
  return lines(
    ...latest.map((event) => `-# ${newsLine(reader, MARKERS[event.seat], event, rosterOf(seats[event.seat]))}`),
  );
}

/** The id of a control for both duellists, or for the one in `seat`. */
export function duelControl(duel: Duel, verb: VerbOf<'duel'>, seat?: Seat): string {
  const owner = seat === undefined ? '' : duel.seats[seat].id;
  return controlsOf('duel', owner, duel)(verb, pairOf(duel.seats[0].id, duel.seats[1].id));
}
