import { z } from 'zod';
import { count } from '../../engine/fields.ts';
import type { RecordKind } from '../record-kind.ts';
import { ANONYMOUS } from '../record-kind.ts';

/**
 * By server id: null while it has the bot, or else when it was found to have removed it, by Discord's clock. A server
 * that has records but was never seen with the bot has the time since which nobody has played there.
 */
export type Roster = Record<string, number | null | { idleSince: number }>;

/** By a hash of the server's id. */
export const rosters: RecordKind<Roster> = {
  name: 'roster',
  owner: 'bot',
  ...ANONYMOUS,
  whenUnreadable: 'missing',
  schema: z.record(z.string().regex(/^\d+$/), z.union([count, z.null(), z.strictObject({ idleSince: count })])),
};
