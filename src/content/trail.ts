import { z } from 'zod';
import { PROFESSIONS } from '../engine/trail/expedition.ts';
import { GOODS, SUPPLIES } from '../engine/trail/goods.ts';
import { TERRAINS } from '../engine/trail/map.ts';
import { LARGEST_PARTY } from '../engine/trail/party.ts';
import { PERKS } from '../engine/trail/perks.ts';
import { EFFECTS, SEASONS } from '../engine/trail/theme.ts';
import { readData } from './files.ts';

const BLANKS = ['name', 'helper', 'vehicle', 'ox', 'oxen'];

const word = z.string().min(1).max(40);
const prose = z
  .string()
  .max(300)
  .refine(
    (text) => [...text.matchAll(/\{(.*?)\}/g)].every(([, blank = '']) => BLANKS.includes(blank)),
    'Unknown blank',
  );
const effect = z.partialRecord(z.enum(EFFECTS), z.int());

const option = z.strictObject({
  label: z.string().min(1).max(20).optional(),
  cost: z.partialRecord(z.enum(SUPPLIES), z.int().min(1)).optional(),
  perk: z.enum(PERKS).optional(),
  effect: effect.optional(),
  text: prose.optional(),
  risk: z.strictObject({ chance: z.number().gt(0).lt(1), effect, text: prose }).optional(),
});

export const eventSchema = z
  .strictObject({
    id: word,
    emoji: word,
    title: word,
    text: prose,
    trouble: z.boolean().default(false),
    terrains: z.array(z.enum(TERRAINS)).default([...TERRAINS]),
    seasons: z.array(z.enum(SEASONS)).default([...SEASONS]),
    options: z.array(option).min(1).max(4),
  })
  .refine(({ options }) => options.some(({ cost, perk }) => !cost && !perk), 'One option must be open to any party')
  .refine(({ options }) => new Set(options.map(({ label }) => !label)).size === 1, 'Label every option, or none')
  .transform((event) => ({ ...event, asks: event.options.some(({ label }) => label) }));

const themeSchema = z.strictObject({
  title: word,
  emoji: word,
  intro: prose,
  pokemon: z.boolean(),
  vehicle: word,
  people: z.array(word).min(LARGEST_PARTY + 5),
  professions: z.record(z.enum(PROFESSIONS), word),
  goods: z.record(z.enum(GOODS), z.strictObject({ label: word, emoji: word, one: word, many: word })),
  terrains: z.record(z.enum(TERRAINS), word),
  depots: z.array(word).min(9),
  rivers: z.tuple([word, word]),
  finish: word,
  hunt: z.strictObject({ label: word, good: prose, poor: prose }),
  quiet: z.array(prose).min(1),
  arrival: prose,
  epitaph: word,
  events: z.array(eventSchema),
});

export type EventText = z.infer<typeof eventSchema>;
/** A theme's rules, and its words. */
export type ThemeText = z.infer<typeof themeSchema> & { id: string };

const sharedEvents = readData('trail/events.json', z.array(eventSchema));

function readTheme(id: string): ThemeText {
  const theme = readData(`trail/${id}.json`, themeSchema);
  return { ...theme, id, events: [...sharedEvents, ...theme.events] };
}

export const defaultTheme: ThemeText = readTheme('pokemon');
export const themes: readonly ThemeText[] = [defaultTheme, readTheme('oregon')];

/** Always answers, so that a save outlives its theme. */
export function themeOf(id: string): ThemeText {
  return themes.find((theme) => theme.id === id) ?? defaultTheme;
}
