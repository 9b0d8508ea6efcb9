// pack.json.
import { z } from 'zod';
import type { JsonFile } from './json.ts';

export const term: z.ZodString = z.string().trim().min(1).max(32);
const commandName = z
  .string()
  .regex(/^[-_\p{Ll}\p{Lo}\p{N}]{1,32}$/u, {
    error: 'Give up to 32 small letters or digits, with no space',
    abort: true,
  })
  .refine((name) => name === name.toLowerCase(), 'Give only small letters');

export const manifestSchema = z
  .strictObject({
    $schema: z.string().describe('Where an editor finds this schema.'),
    name: term.describe('The name of the game.'),
    species: z.enum(['add', 'replace']).describe('Whether species.csv adds to the species so far, or replaces them.'),
    languages: z.array(z.string()).min(1).describe('The languages that the game speaks, such as "en" and "de".'),
    terms: z
      .strictObject({ creature: term, creatures: term, dex: term, professor: term, article: z.enum(['a', 'an']) })
      .partial(),
    commands: z.strictObject({ pokedex: commandName, pokemon: commandName }).partial(),
    trailTheme: z.string().describe('The id of the theme that the trail begins with.'),
    // They are checked once they are laid over the rules so far.
    rules: z.record(z.string(), z.unknown()),
  })
  .partial();

export type Manifest = z.infer<typeof manifestSchema>;

/** A key with a problem is reported and left out, so that the rest of the pack can still be checked. */
export function readManifest(file: JsonFile | undefined): Manifest {
  if (!file) return {};
  const whole = file.check(manifestSchema);
  if (whole) return whole;
  const entries = Object.entries(file.value ?? {});
  return Object.assign({}, ...entries.map(([key, value]) => manifestSchema.safeParse({ [key]: value }).data));
}
