import { z } from 'zod';
import type { CalendarLine } from '../engine/catching/seasons.ts';
import { readData } from './files.ts';

/** 2001 had no 29 February, so a date that it had comes every year. */
const from = z.string().refine((date) => z.iso.date().safeParse(`2001-${date}`).success, 'Write the date as MM-DD');

const calendar: CalendarLine[] = readData(
  'seasons.json',
  z.array(z.union([z.strictObject({ from, type: z.string() }), z.strictObject({ from, family: z.int() })])),
).toSorted((a, b) => a.from.localeCompare(b.from));

/** The calendar's line for a time, in UTC, and when the next takes over. An empty calendar has none. */
export function calendarLineAt(time: number): { line: CalendarLine; endsAt: number } | undefined {
  const date = new Date(time);
  const year = date.getUTCFullYear();
  const today = date.toISOString().slice('YYYY-'.length, 'YYYY-MM-DD'.length);
  const line = calendar.findLast((one) => one.from <= today) ?? calendar.at(-1);
  if (!line) return undefined;
  const next = calendar.find((one) => one.from > today);
  const end = next ? `${year}-${next.from}` : `${year + 1}-${calendar[0]?.from}`;
  return { line, endsAt: Date.parse(end) };
}
