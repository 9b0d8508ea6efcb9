import { z } from 'zod';
import { NICKNAME, textIn } from '../../engine/text-fields.ts';
import type { RecordKind } from '../../store/record-kind.ts';
import { change, hit, team } from '../../store/records/battle.ts';
import { count, formRef, guest, meeting } from '../../store/records/fields.ts';
import { upgradeDuel } from './migrations.ts';
import { DUEL_STATES, type Duel } from './rules/duel.ts';

const seat = z.literal([0, 1]);

const duellist = z.strictObject({
  ...guest,
  team,
  fainted: z.array(
    z.strictObject({
      slot: count,
      number: count,
      name: z.string(),
      form: formRef.form,
      nickname: z.string().optional(),
    }),
  ),
  choice: z.union([z.literal('attack'), count]).nullable(),
  mustReplace: z.boolean(),
});

/** By the pair of trainers. */
export const duels: RecordKind<Duel> = {
  name: 'duel',
  owner: 'pair',
  playerText: [NICKNAME, textIn<Duel['seats'][0]>({ knownBy: 'mustReplace', author: ({ id }) => id })],
  whenDeleted: 'erase',
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.strictObject({
    ...meeting,
    state: z.enum(DUEL_STATES),
    seats: z.tuple([duellist, duellist]),
    channelId: z.string(),
    server: z.strictObject({ id: z.string().nullable(), playChannels: z.array(z.string()) }).nullable(),
    absent: seat.nullable(),
    levelled: z.boolean(),
    rounds: count,
    news: z.array(z.union([z.strictObject({ ...hit, seat }), z.strictObject({ ...change, seat })])),
    winner: seat.nullable(),
    rated: z.strictObject({ ratings: z.tuple([z.int(), z.int()]), change: z.int() }).nullable(),
    earlierDuels: z.array(count),
  }),
  migrations: [upgradeDuel],
};

/** A duel that was won because the rival deleted their account. It holds nothing about the rival. */
export interface Walkover {
  duelId: string;
  rating: number;
  change: number;
}

/** By the winner's id, oldest first. */
export const walkovers: RecordKind<Walkover[]> = {
  name: 'walkover',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  exportedAs: { key: 'walkovers', ifMissing: [] },
  whenUnreadable: 'fail',
  whenRestored: 'keep',
  schema: z.array(z.strictObject({ duelId: z.string(), rating: z.int(), change: z.int() })),
};
