import { z } from 'zod';
import { NICKNAME, textIn } from '../../engine/text-fields.ts';
import type { RecordKind } from '../../store/record-kind.ts';
import { upgradeDuel } from './migrations.ts';
import { type Duel, duelSchema } from './rules/duel.ts';

/** By the pair of trainers. */
export const duels: RecordKind<Duel> = {
  name: 'duel',
  owner: 'pair',
  playerText: [NICKNAME, textIn<Duel['seats'][0]>({ knownBy: 'mustReplace', author: ({ id }) => id })],
  whenDeleted: 'erase',
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: duelSchema,
  migrations: [upgradeDuel],
};

/** A duel that was won because the rival deleted their account. It holds nothing about the rival. */
const walkoverSchema = z.strictObject({ duelId: z.string(), rating: z.int(), change: z.int() });
export type Walkover = z.infer<typeof walkoverSchema>;

/** By the winner's id, oldest first. */
export const walkovers: RecordKind<Walkover[]> = {
  name: 'walkover',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  exportedAs: { key: 'walkovers', ifMissing: [] },
  whenUnreadable: 'fail',
  whenRestored: 'keep',
  schema: z.array(walkoverSchema),
};
