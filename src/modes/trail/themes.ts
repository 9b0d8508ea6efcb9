// The rules of the trail's themes and events. Their words are in data/locales, under the same ids.
import { z } from 'zod';
import type { Content } from '../../content/content.ts';
import type { ReadData } from '../../content/files.ts';
import type { Setup } from '../../game/game.ts';
import { GOODS, SUPPLIES } from './rules/goods.ts';
import { TERRAINS } from './rules/map.ts';
import { LARGEST_PARTY, USUAL_PARTY } from './rules/party.ts';
import { PERKS } from './rules/perks.ts';
import { EFFECTS, SEASONS } from './rules/theme.ts';

const emoji = z.string().min(1);
const effect = z.partialRecord(z.enum(EFFECTS), z.int());

const option = z.strictObject({
  cost: z.partialRecord(z.enum(SUPPLIES), z.int().min(1)).optional(),
  perk: z.enum(PERKS).optional(),
  effect: effect.optional(),
  risk: z.strictObject({ chance: z.number().gt(0).lt(1), effect }).optional(),
});

export const eventSchema = z
  .strictObject({
    id: z.string().regex(/^[a-z-]+$/),
    emoji,
    trouble: z.boolean().default(false),
    terrains: z.array(z.enum(TERRAINS)).default([...TERRAINS]),
    seasons: z.array(z.enum(SEASONS)).default([...SEASONS]),
    asks: z.boolean().default(false),
    options: z.array(option).min(1).max(4),
  })
  .refine(({ options }) => options.some(({ cost, perk }) => !cost && !perk), 'One option must be open to any party');

const themeSchema = z.strictObject({
  emoji,
  pokemon: z.boolean(),
  // These three say how many numbered messages of each kind the theme has.
  people: z.int().min(LARGEST_PARTY + USUAL_PARTY),
  depots: z.int().min(9),
  quietLines: z.int().min(1),
  goodsEmoji: z.record(z.enum(GOODS), emoji),
  events: z.array(eventSchema),
});

export type ThemeId = 'pokemon' | 'oregon';
export type EventData = z.infer<typeof eventSchema>;
export type ThemeData = z.infer<typeof themeSchema> & { id: ThemeId };

declare module '../../content/content.ts' {
  interface Content {
    /** The first is the default. */
    trailThemes: [ThemeData, ...ThemeData[]];
  }
}

export function readThemes(read: ReadData): Pick<Content, 'trailThemes'> {
  const sharedEvents = read('trail/events.json', z.array(eventSchema));
  function readTheme(id: ThemeId): ThemeData {
    const theme = read(`trail/${id}.json`, themeSchema);
    return { ...theme, id, events: [...sharedEvents, ...theme.events] };
  }
  return { trailThemes: [readTheme('pokemon'), readTheme('oregon')] };
}

/** An unknown id gives the default theme, so that a save still opens after its theme is removed. */
export function themeOf({ content: { trailThemes } }: Setup, id: string | undefined): ThemeData {
  return trailThemes.find((theme) => theme.id === id) ?? trailThemes[0];
}
