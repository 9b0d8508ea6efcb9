// What holds while a record of used-up limits or paid prizes cannot be read: every entry of it that is whole.
import type { z } from 'zod';
import type { PaidPrizes } from '../../engine/limits/prizes.ts';
import { quotedIn, wreckOf } from './fields.ts';

const SUBJECT_HASH = /[\da-f]{20}/;
const PAID_PRIZE = /"([^"{}]+)":(null|\d{13})(?!\d)/g;

export function salvageByHash<T>(text: string, schema: z.ZodType<T>): Record<string, T> {
  const wreck = wreckOf(text);
  const entries: Record<string, T> = {};
  for (const hash of quotedIn(text, SUBJECT_HASH)) {
    const entry = wreck.take(hash, schema);
    if (entry !== undefined) entries[hash] = entry;
  }
  return entries;
}

export function salvagePrizes(text: string): PaidPrizes {
  const found = [...text.matchAll(PAID_PRIZE)];
  return Object.fromEntries(found.map(([, id, until]) => [id, until === 'null' ? null : Number(until)]));
}
