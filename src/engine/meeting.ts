/** 0 is whoever made the offer, and 1 whoever was invited. */
export type Seat = 0 | 1;
export const SEATS: readonly Seat[] = [0, 1];

/** What a trade and a duel have in common. */
export interface Meeting {
  id: string;
  step: number;
  deadline: number;
  seats: [Guest, Guest];
}

export interface Guest {
  id: string;
  name: string;
}

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function seatOf(meeting: Meeting, trainerId: string): Seat | undefined {
  return SEATS.find((seat) => meeting.seats[seat].id === trainerId);
}

/** Two trainers have at most one trade and one duel between them, filed under this name. */
export function pairOf(one: string, other: string): string {
  return [one, other].sort().join('-');
}
