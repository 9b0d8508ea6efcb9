// How much a server plays. Players are counted without being named: each sets one bit, chosen by a hash.

const DAYS_KEPT = 7;
export const PLAYER_BITS = 4096;
const CHANNELS_KEPT = 1000;

export interface DayOfActivity {
  day: number;
  /** The bits, in hexadecimal. */
  players: string;
  /** Commands and presses, by mode. */
  moves: Record<string, number>;
}

export interface Activity {
  days: DayOfActivity[];
  /** Where a spawn or a raid may be stored, the latest last. Those records are filed by channel, and found through this. */
  channels: string[];
}

export function noActivity(): Activity {
  return { days: [], channels: [] };
}

function withBits(players: string, more: string): string {
  return (BigInt(`0x${players}`) | BigInt(`0x${more}`)).toString(16);
}

/** Several days as one. */
export function sumOf(days: readonly DayOfActivity[], day: number): DayOfActivity {
  const sum: DayOfActivity = { day, players: '0', moves: {} };
  for (const { players, moves } of days) {
    sum.players = withBits(sum.players, players);
    for (const [mode, count] of Object.entries(moves)) sum.moves[mode] = (sum.moves[mode] ?? 0) + count;
  }
  return sum;
}

/** Both together, with a line for each of the last days, today first. A day to come was dated by a wrong clock, and goes. */
export function merged(older: Activity, newer: Activity, today: number): Activity {
  const all = [...older.days, ...newer.days];
  const days = Array.from({ length: DAYS_KEPT }, (_, ago) => {
    const ofThatDay = all.filter(({ day }) => day === today - ago);
    return sumOf(ofThatDay, today - ago);
  });
  const earlier = older.channels.filter((id) => !newer.channels.includes(id));
  return { days, channels: [...earlier, ...newer.channels].slice(-CHANNELS_KEPT) };
}

/** An estimate, by linear counting, which allows for players who share a bit. */
export function playersIn({ players }: DayOfActivity): number {
  const set = BigInt(`0x${players}`).toString(2).replaceAll('0', '').length;
  const clear = Math.max(1, PLAYER_BITS - set);
  return Math.round(PLAYER_BITS * Math.log(PLAYER_BITS / clear));
}

export function movesIn({ moves }: DayOfActivity): number {
  return Object.values(moves).reduce((sum, count) => sum + count, 0);
}
