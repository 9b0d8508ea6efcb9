import { z } from 'zod';
import { count } from '../../engine/fields.ts';
import { newPeriod, type ServerUsage, serverUsageSchema, type Usage, usageSchema } from '../../engine/usage/usage.ts';
import type { RecordKind } from '../record-kind.ts';
import { ANONYMOUS } from '../record-kind.ts';

export const usages: RecordKind<Usage> = {
  name: 'usage',
  owner: 'bot',
  ...ANONYMOUS,
  whenUnreadable: 'missing',
  schema: usageSchema,
};

/** In version 1, each player of a day set one of 4,096 bits. Their number is estimated from the bits left clear. */
function countBits(older: unknown): ServerUsage {
  const day = z.object({ day: count, players: z.string(), moves: z.record(z.string(), count) });
  const { days, channels } = z.object({ days: z.array(day), channels: z.array(z.string()) }).parse(older);
  const counted = days.map(({ day, players, moves }) => {
    const clear = Math.max(1, 4096 - BigInt(`0x${players}`).toString(2).replaceAll('0', '').length);
    return { ...newPeriod(day), moves, trainers: Math.round(4096 * Math.log(4096 / clear)) };
  });
  return { days: counted, channels };
}

/** By server id. */
export const serverUsages: RecordKind<ServerUsage> = {
  name: 'activity',
  owner: 'server',
  ...ANONYMOUS,
  whenUnreadable: 'missing',
  schema: serverUsageSchema,
  migrations: [countBits],
};
