import { z } from 'zod';
import type { DexEntry } from '../../engine/collection/pokedex.ts';
import type { Pokemon } from '../../engine/collection/pokemon.ts';
import type { RecordKind } from '../record-kind.ts';
import { count, pokemon, speciesRef } from './fields.ts';

/** By `trainer:page`. */
export const boxPages: RecordKind<Pokemon[]> = {
  name: 'box',
  whenUnreadable: 'fail',
  ofTrainer: true,
  schema: z.array(pokemon),
};

/** By trainer, and only for a large box: an id for each group of its pages, replaced at every write to that group. */
export const boxRevisions: RecordKind<string[]> = {
  name: 'revisions',
  whenUnreadable: 'fail',
  ofTrainer: true,
  schema: z.array(z.string()),
};

/** By `trainer:page`. */
export const dexPages: RecordKind<DexEntry[]> = {
  name: 'dex',
  whenUnreadable: 'fail',
  ofTrainer: true,
  schema: z.array(
    z.strictObject({ ...speciesRef, order: count, caught: z.boolean(), candies: count, timesRight: count }),
  ),
};
