import { z } from 'zod';
import type { Dice } from '../../engine/dice.ts';
import type { Outcome, Wild } from '../../engine/encounter.ts';
import { KNOWN_BY } from '../../engine/encounter.ts';
import type { Pokemon } from '../../engine/pokemon.ts';

export const count = z.int().min(0);
export const cp = z.int().min(1);
export const speciesRef = { number: z.int().min(1), name: z.string() };
/** A plain species is saved without the key. The type says that it is there, as `FormRef` does. */
const form: z.ZodType<string | undefined> = z.string().optional();
export const formRef = { ...speciesRef, form };
export const dice: z.ZodType<Dice> = z.tuple([count, count, count, count]);

export const pokemon: z.ZodType<Pokemon> = z.strictObject({
  id: z.string(),
  ...formRef,
  cp,
  at: count,
  origin: z.strictObject({ how: z.string(), at: count }).optional(),
  shiny: z.literal(true).optional(),
  favourite: z.literal(true).optional(),
  nickname: z.string().optional(),
  powerUps: count.optional(),
});

export const wild: z.ZodType<Wild> = z.strictObject({ ...formRef, cp, shiny: z.boolean(), choices: z.array(count) });

export const outcome: z.ZodType<Outcome> = z.strictObject({
  guessed: count,
  caughtId: z.string().nullable(),
  candies: count,
  firstCatch: z.boolean(),
  recordCp: z.boolean(),
  streak: count,
  recordStreak: z.boolean(),
  questDone: z.boolean(),
  openedRegion: z.string().nullable(),
  clued: z.literal(true).optional(),
  comesBack: z.boolean().optional(),
});

export const meeting = { id: z.string(), step: count, deadline: count };
export const guest = { id: z.string(), name: z.string() };

export const quarry = z.strictObject({
  number: speciesRef.number,
  form: z.string().optional(),
  knownBy: z.enum(KNOWN_BY),
  missing: z.boolean(),
});

/** The id of each record that the whole bot has only one of. */
export const WHOLE_BOT = 'all';
