import type { CalendarLine } from '../engine/catching/seasons.ts';

/** The calendar's line for a time, in UTC, and when the next takes over. An empty calendar has none. */
export function calendarLineAt(
  calendar: readonly CalendarLine[],
  time: number,
): { line: CalendarLine; endsAt: number } | undefined {
  const date = new Date(time);
  const year = date.getUTCFullYear();
  const today = date.toISOString().slice('YYYY-'.length, 'YYYY-MM-DD'.length);
  const line = calendar.findLast((one) => one.from <= today) ?? calendar.at(-1);
  if (!line) return undefined;
  const next = calendar.find((one) => one.from > today);
  const end = next ? `${year}-${next.from}` : `${year + 1}-${calendar[0]?.from}`;
  return { line, endsAt: Date.parse(end) };
}

/** The date in UTC, as `YYYY-MM-DD`. */
export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 'YYYY-MM-DD'.length);
}
