import { z } from 'zod';
import { count } from '../../engine/fields.ts';
import type { DailyUse } from '../../engine/limits/allowances.ts';
import type { PaidPrizes } from '../../engine/limits/prizes.ts';
import type { RecordKind } from '../record-kind.ts';
import { ANONYMOUS } from '../record-kind.ts';
import { wreckOf } from '../salvage/fields.ts';
import { salvageByHash, salvagePrizes } from '../salvage/limits.ts';

/** By trainer. */
export const dailyUses: RecordKind<DailyUse> = {
  name: 'allowances',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  exportedAs: { key: 'allowances' },
  whenUnreadable: 'fail',
  whenRestored: 'keep',
  schema: z.strictObject({ day: count, used: z.record(z.string(), count) }),
};

/**
 * What outlasts the deletion of an account for a while, so that deleting and coming back resets no limit. An area adds
 * its own, each a number or a list of them.
 */
export interface KeptLimits {
  /** When it is forgotten. */
  until: number;
  allowances?: DailyUse;
}

const keptLimits: z.ZodType<KeptLimits, KeptLimits> = z
  .object({ until: count, allowances: dailyUses.schema.optional() })
  .catchall(z.union([count, z.array(count)]));

const MENDS_ITSELF = 'Its whole entries still hold, and the bot saves them afresh by itself.';

/** By one hex digit. Each holds the kept limits of the trainers and pairs whose hashed id starts with it, by that hash. */
export const keptLimitLists: RecordKind<Record<string, KeptLimits>> = {
  // Released stores have it under this name.
  name: 'residue',
  owner: 'bot',
  ...ANONYMOUS,
  whenUnreadable: { salvage: (text) => salvageByHash(text, keptLimits), remedy: MENDS_ITSELF, keepsNoCopy: true },
  schema: z.record(z.string(), keptLimits),
};

/** By trainer. */
export const paidPrizes: RecordKind<PaidPrizes> = {
  name: 'prizes',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  exportedAs: { key: 'prizesPaid', ifMissing: {} },
  // While the account lasts, each area's own record also keeps its prizes from paying again.
  whenUnreadable: { salvage: salvagePrizes, remedy: MENDS_ITSELF },
  whenRestored: { repair: (backup, present) => ({ ...backup, ...present }) },
  schema: z.record(z.string(), count.nullable()),
};

/** How much a trainer has of each thing, by names such as `coins`, `candy:25` and `item:lure`. */
export type Amounts = Record<string, number>;

const holdingsSchema = z.strictObject({
  /** A hash of each one's id. */
  pokemon: z.array(z.string()),
  amounts: z.record(z.string(), count),
});
export type Holdings = z.infer<typeof holdingsSchema>;

const deletedAccountSchema = z.strictObject({
  deletedAt: count,
  /** So that a new start is not paid them again. */
  prizes: paidPrizes.schema,
  /** What the deletion took, so that a restore brings back no more. */
  holdings: holdingsSchema.nullable(),
});
export type DeletedAccount = z.infer<typeof deletedAccountSchema>;

/** A lost date is put in the future, which counts as now. */
function salvageDeletedAccount(text: string): DeletedAccount {
  const wreck = wreckOf(text);
  const deletedAt = wreck.take('deletedAt', count) ?? Number.MAX_SAFE_INTEGER;
  const held = wreck.take('holdings', holdingsSchema.nullable()) ?? null;
  return { deletedAt, holdings: held, prizes: salvagePrizes(wreck.rest()) };
}

/** By a hash of the user's id. Each has a record of its own, so that no number of deletions makes one large or busy. */
export const deletedAccounts: RecordKind<DeletedAccount> = {
  name: 'deleted-account',
  owner: 'bot',
  ...ANONYMOUS,
  whenUnreadable: { salvage: salvageDeletedAccount, remedy: MENDS_ITSELF, keepsNoCopy: true },
  schema: deletedAccountSchema,
};
