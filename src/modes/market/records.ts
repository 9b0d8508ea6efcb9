import { z } from 'zod';
import { count, cp } from '../../engine/fields.ts';
import { NICKNAME } from '../../engine/text-fields.ts';
import type { RecordKind } from '../../store/record-kind.ts';
import { ANONYMOUS } from '../../store/record-kind.ts';
import { type DirectoryPage, SLOTS_PER_PAGE } from './rules/directory.ts';
import type { ShelfPage } from './rules/shelf.ts';
import { type Stall, stallSchema } from './rules/stall.ts';

const rank = { price: count, cp, id: z.string() };
const slots = z.array(count).length(SLOTS_PER_PAGE);

/** By trainer. */
export const stalls: RecordKind<Stall> = {
  name: 'stall',
  owner: 'trainer',
  playerText: [NICKNAME],
  whenDeleted: 'erase',
  holdsSpecies: true,
  whenUnreadable: 'fail',
  whenRestored: 'keep',
  pokemonIn: ({ listings }) => listings.map((listing) => listing.pokemon),
  schema: stallSchema,
};

/** By market tag: the trainer whom it stands for, and their alias once they have made a deal. */
export const marketTags: RecordKind<{ trainerId: string; alias?: string }> = {
  name: 'market-tag',
  owner: 'bot',
  playerText: [],
  whenDeleted: 'erase',
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.strictObject({ trainerId: z.string(), alias: z.string().optional() }),
};

/** By alias: the market tag that it stands for. */
export const marketAliases: RecordKind<{ tag: string }> = {
  name: 'market-alias',
  owner: 'bot',
  playerText: [],
  whenDeleted: 'erase',
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.strictObject({ tag: z.string() }),
};

/** By `week:species:shiny:page`. */
export const shelfPages: RecordKind<ShelfPage> = {
  name: 'shelf',
  owner: 'bot',
  ...ANONYMOUS,
  whenUnreadable: 'missing',
  lock: (id) => `shelf:${id.split(':', 3).join(':')}`,
  schema: z.union([
    z.strictObject({ offers: z.array(z.strictObject({ ...rank, seller: z.string() })) }),
    z.strictObject({ sections: z.array(z.strictObject({ ...rank, count, page: z.string() })) }),
  ]),
};

/** By `week:page`. */
export const directoryPages: RecordKind<DirectoryPage> = {
  name: 'directory',
  owner: 'bot',
  ...ANONYMOUS,
  whenUnreadable: 'missing',
  schema: z.strictObject({ counts: slots, lowestPrices: slots }),
};

/** By `species:shiny`: what the last few sold for, newest first. */
export const salePrices: RecordKind<number[]> = {
  name: 'prices',
  owner: 'bot',
  ...ANONYMOUS,
  whenUnreadable: 'missing',
  schema: z.array(count),
};
