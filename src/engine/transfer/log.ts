// A trainer's latest transfers, and how long each can be undone.

import { z } from 'zod';
import { HOUR, pastTime } from '../calendar.ts';
import { count } from '../fields.ts';
import { BOX_LIMIT, pokemonSchema } from '../pokemon.ts';

export const UNDO_HOURS = 24;
const UNDO_TIME = UNDO_HOURS * HOUR;
/** As many as one menu can list. */
export const TRANSFERS_KEPT = 25;
export const POKEMON_KEPT = 2 * BOX_LIMIT;

/** One press or command that sent Pokémon away. The Pokémon themselves are stored in pages beside the log. */
const transferSchema = z.strictObject({
  id: z.string(),
  count,
  /** The trainer's `transferred` just before it. */
  sentBefore: count,
  at: count,
  /** A copy of the strongest of them, which names the transfer in a list. */
  strongest: pokemonSchema,
  /** Where it stood in the chosen team, from 0. Only a single transfer can take a member. */
  teamPlace: count.nullable(),
  /** The day whose quests counted it, or null if it was made while in debt. */
  questDay: count.nullable(),
});
export type Transfer = z.infer<typeof transferSchema>;

export const transferLogSchema = z.strictObject({
  /** Those that can be undone, oldest first. */
  open: z.array(transferSchema),
  /** The latest that were undone, oldest first. */
  undone: z.array(transferSchema.pick({ id: true, count: true, sentBefore: true })),
  /** How many Pokémon must go for good before transfers count towards quests again. See quest-credit.ts. */
  questDebt: count,
});
export type TransferLog = z.infer<typeof transferLogSchema>;

export function newTransferLog(): TransferLog {
  return { open: [], undone: [], questDebt: 0 };
}

export function pokemonIn(transfers: readonly { count: number }[]): number {
  return transfers.reduce((total, { count }) => total + count, 0);
}

/** Takes out the transfers that are too old or beyond the limits, and returns them. They are then final. */
export function removeLapsed(log: TransferLog, now: number): Transfer[] {
  for (const transfer of log.open) transfer.at = pastTime(transfer.at, now);

  const kept = log.open.filter(({ at }) => now - at < UNDO_TIME).slice(-TRANSFERS_KEPT);
  while (pokemonIn(kept) > POKEMON_KEPT) kept.shift();
  const lapsed = log.open.filter((transfer) => !kept.includes(transfer));
  log.open = kept;
  return lapsed;
}

export function markUndone(log: TransferLog, { id, count, sentBefore }: Transfer): void {
  log.open = log.open.filter((transfer) => transfer.id !== id);
  log.undone = [...log.undone, { id, count, sentBefore }].slice(-TRANSFERS_KEPT);
}
