import { z } from 'zod';
import type { Bans } from '../../engine/host/bans.ts';
import type { HostDeed, Prize } from '../../engine/host/deeds.ts';
import type { HostEvent } from '../../engine/host/event.ts';
import { GIFTS_KEPT, type Gift } from '../../engine/host/gifts.ts';
import { type Pace, SIGNS, type Suspect } from '../../engine/host/pace.ts';
import { MODES, type Usage } from '../../engine/host/usage.ts';
import { ITEM_IDS } from '../../engine/shop/items.ts';
import type { RecordKind } from '../record-kind.ts';
import { union } from '../repair.ts';
import { ban, banKey, salvageBans } from '../salvage/restrictions.ts';
import { count, cp, guest, speciesRef } from './fields.ts';

const prize: z.ZodType<Prize> = z.union([
  z.strictObject({ kind: z.literal('pokemon'), ...speciesRef, cp, shiny: z.boolean() }),
  z.strictObject({ kind: z.literal('coins'), count }),
  z.strictObject({ kind: z.literal('item'), item: z.enum(ITEM_IDS), count }),
]);

const event = z.strictObject({
  id: z.string(),
  startedAt: count,
  until: count,
  types: z.array(z.string()),
  species: z.array(z.strictObject(speciesRef)),
  shinyFactor: z.int().min(1),
  coinFactor: z.int().min(1),
});

export const hostDeed: z.ZodType<HostDeed> = z.union([
  z.strictObject({ kind: z.enum(['gave', 'took-back']), prize }),
  z.strictObject({ kind: z.literal('banned'), until: count.nullable() }),
  z.strictObject({
    kind: z.literal('started-event'),
    until: count,
    event: event.optional(),
    replaced: event.optional(),
  }),
  z.strictObject({ kind: z.literal('ended-event'), event: event.optional() }),
  z.strictObject({ kind: z.enum(['unbanned', 'mended-bans']) }),
]);

/** The id of each record that the whole bot has only one of. */
export const WHOLE_BOT = 'all';

/** By trainer. Newest first. */
export const giftLists: RecordKind<Gift[]> = {
  name: 'gifts',
  whenUnreadable: 'fail',
  whenRestored: {
    // Coins and items may have been taken back since. Whether a Pokémon was, the box shows.
    repair(backup, present) {
      const ofPokemon = backup.filter(({ prize }) => prize.kind === 'pokemon');
      return union(ofPokemon, present, ({ id }) => id).slice(0, GIFTS_KEPT);
    },
  },
  ofTrainer: true,
  schema: z.array(
    z.strictObject({ id: z.string(), at: count, prize, pokemonId: z.string().optional(), takenBack: count }),
  ),
};

/** It outlives a deletion, so it knows each user only by a hash. */
export const banLists: RecordKind<Bans> = {
  name: 'bans',
  anonymous: true,
  whenUnreadable: {
    salvage: salvageBans,
    remedy: 'The bans still hold. A host can mend the list with /host log.',
    keepsNoCopy: true,
  },
  whenRestored: 'keep',
  schema: z.record(banKey, ban),
};

export const hostEvents: RecordKind<HostEvent> = {
  name: 'event',
  anonymous: true,
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: event,
};

/** By trainer. */
export const paces: RecordKind<Pace> = {
  name: 'pace',
  ofTrainer: true,
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.strictObject({
    marks: z.array(z.strictObject({ at: count, guesses: count, catches: count, answerMs: count })),
    hours: z.array(count),
    listedAt: count.nullable(),
  }),
};

/** Newest first. */
export const suspectLists: RecordKind<Suspect[]> = {
  name: 'suspects',
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.array(z.strictObject({ ...guest, at: count, signs: z.array(z.enum(SIGNS)) })),
};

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
  anonymous: true,
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.strictObject({ days: periods, weeks: periods }),
};
