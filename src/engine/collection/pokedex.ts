import { z } from 'zod';
import { count, speciesRef } from '../fields.ts';
import type { SpeciesRef } from '../species.ts';
import type { Trainer } from '../trainer.ts';

/** What a trainer knows of a species. It exists from the first sight, and holds that species' candy. */
export const dexEntrySchema = z.strictObject({
  ...speciesRef,
  /** 1 for the first species that this trainer saw. */
  order: count,
  caught: z.boolean(),
  candies: count,
  timesRight: count,
  /** Set by a right answer to its silhouette. */
  mastered: z.literal(true).optional(),
  /** The forms that were caught, with `''` for the plain species. It is left out until one of them is a form. */
  forms: z.array(z.string()).optional(),
  /** Set once the trainer has held a shiny one, in any form. */
  shiny: z.literal(true).optional(),
  /** The catches that a shiny hunt has made since the last shiny. */
  hunted: count.optional(),
});
export type DexEntry = z.infer<typeof dexEntrySchema>;

export type DexBrief = Pick<DexEntry, 'number' | 'name' | 'caught' | 'candies'>;

export function firstSight(trainer: Trainer, { number, name }: SpeciesRef): DexEntry {
  trainer.speciesSeen++;
  return { number, name, order: trainer.speciesSeen, caught: false, candies: 0, timesRight: 0 };
}

export function formsCaught({ forms, caught }: DexEntry): string[] {
  return forms ?? (caught ? [''] : []);
}

/** Whether the trainer has held this very form or, if it is undefined, the plain species. */
export function hasCaught(entry: DexEntry | undefined, form: string | undefined): boolean {
  return entry !== undefined && formsCaught(entry).includes(form ?? '');
}

/** Whether a trainer who wants this has it. Any of its forms will do for a species. */
export function hasWanted(entry: DexEntry | undefined, { form }: SpeciesRef): boolean {
  return form ? hasCaught(entry, form) : entry?.caught === true;
}

/** Says whether this is the first of its species, in any form, that the trainer has held. */
export function markCaught(
  trainer: Trainer,
  entry: DexEntry,
  form: string | undefined,
  shiny: boolean | undefined,
): boolean {
  if (shiny) entry.shiny = true;
  if (form || entry.forms) entry.forms = [...new Set([...formsCaught(entry), form ?? ''])];
  if (entry.caught) return false;
  entry.caught = true;
  trainer.speciesCaught++;
  return true;
}

export function caughtNumbers(dex: readonly DexBrief[]): Set<number> {
  return new Set(dex.filter(({ caught }) => caught).map(({ number }) => number));
}
