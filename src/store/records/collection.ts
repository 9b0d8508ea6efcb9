import { z } from 'zod';
import type { BoxSummary } from '../../engine/collection/box-summary.ts';
import { boxSummarySchema } from '../../engine/collection/box-summary.ts';
import { type DexEntry, dexEntrySchema, formsCaught } from '../../engine/collection/pokedex.ts';
import { type Pokemon, pokemonSchema } from '../../engine/pokemon.ts';
import { NICKNAME } from '../../engine/text-fields.ts';
import type { RecordKind } from '../record-kind.ts';
import { union } from '../repair.ts';

/** By `trainer:page`. */
export const boxPages: RecordKind<Pokemon[]> = {
  name: 'box',
  owner: 'trainer',
  playerText: [NICKNAME],
  whenDeleted: 'erase',
  holdsSpecies: true,
  whenUnreadable: 'fail',
  whenRestored: 'rebuild',
  pokemonIn: (page) => page,
  schema: z.array(pokemonSchema),
};

/** By trainer, and only for a large box: an id for each group of its pages, replaced at every write to that group. */
export const boxRevisions: RecordKind<string[]> = {
  name: 'revisions',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  whenUnreadable: 'missing',
  whenRestored: 'rebuild',
  schema: z.array(z.string()),
};

/** By trainer. It holds only copies of what the box does, so a missing or damaged one is made again. */
export const boxSummaries: RecordKind<BoxSummary> = {
  name: 'box-summary',
  owner: 'trainer',
  playerText: [NICKNAME],
  whenDeleted: 'erase',
  whenUnreadable: 'missing',
  whenRestored: 'rebuild',
  schema: boxSummarySchema,
};

function repairDexPage(backup: DexEntry[], present: DexEntry[] | undefined): DexEntry[] {
  const withoutCandy = backup.map((entry) => ({ ...entry, candies: 0 }));
  return union(withoutCandy, present, ({ number }) => number).map((entry) => {
    const earlier = backup.find(({ number }) => number === entry.number) ?? entry;
    const forms = [...new Set([...formsCaught(earlier), ...formsCaught(entry)])];
    return {
      ...entry,
      caught: earlier.caught || entry.caught,
      timesRight: Math.max(earlier.timesRight, entry.timesRight),
      ...(earlier.mastered && { mastered: earlier.mastered }),
      ...(forms.some(Boolean) && { forms }),
      ...(earlier.shiny && { shiny: true }),
      // A shiny may have used the backup's hunt up since.
      ...(!entry.shiny && (earlier.hunted ?? 0) > (entry.hunted ?? 0) && { hunted: earlier.hunted }),
    };
  });
}

/** By `trainer:page`. */
export const dexPages: RecordKind<DexEntry[]> = {
  name: 'dex',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  holdsSpecies: true,
  whenUnreadable: 'fail',
  whenRestored: { repair: repairDexPage },
  schema: z.array(dexEntrySchema),
};
