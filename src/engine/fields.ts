// The fields that the schemas of many records share.
import { z } from 'zod';
import type { Dice } from './dice.ts';

export const count = z.int().min(0);
export const counts = z.record(z.string(), count);
export const cp = z.int().min(1);
export const speciesRef = { number: z.int().min(1), name: z.string() };
/** A plain species is saved without the key. The type says that it is there, as `FormRef` does. */
const form: z.ZodType<string | undefined, string | undefined> = z.string().optional();
export const formRef = { ...speciesRef, form };
export const dice: z.ZodType<Dice, Dice> = z.tuple([count, count, count, count]);

export const meeting = { id: z.string(), step: count, deadline: count };
export const guest = { id: z.string(), name: z.string() };
