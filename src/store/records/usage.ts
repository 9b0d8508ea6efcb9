import { z } from 'zod';
import type { Activity } from '../../engine/usage/activity.ts';
import { MODES, type Usage } from '../../engine/usage/usage.ts';
import type { RecordKind } from '../record-kind.ts';
import { ANONYMOUS } from '../record-kind.ts';
import { count } from './fields.ts';

const periods = z.array(
  z.strictObject({
    number: count,
    trainers: count,
    sample: z.array(count),
    moves: z.partialRecord(z.enum(MODES), count),
    coinsMade: count,
    coinsSpent: count,
  }),
);

export const usages: RecordKind<Usage> = {
  name: 'usage',
  owner: 'bot',
  ...ANONYMOUS,
  whenUnreadable: 'missing',
  schema: z.strictObject({ days: periods, weeks: periods }),
};

/** By server id. */
export const activities: RecordKind<Activity> = {
  name: 'activity',
  owner: 'server',
  ...ANONYMOUS,
  whenUnreadable: 'missing',
  schema: z.strictObject({
    days: z.array(
      z.strictObject({ day: count, players: z.string().regex(/^[\da-f]+$/), moves: z.record(z.string(), count) }),
    ),
    channels: z.array(z.string()),
  }),
};
