// seasons.json. A line takes the place of an earlier pack's for its date, or else joins the calendar.

import { z } from 'zod';
import { dateOf } from '../content/seasons.ts';
import { DAY } from '../engine/calendar.ts';
import type { CalendarLine } from '../engine/catching/seasons.ts';
import type { Catalog } from '../engine/species.ts';
import { readJson } from './json.ts';
import { speciesReference } from './leagues.ts';
import type { Pack } from './pack.ts';
import { quoted, suggestion } from './problems.ts';
import type { PackSpecies } from './species.ts';
import { isYearlyDate } from './species-row.ts';

const WEEKS = 52;

const seasonsFile = z.array(
  z
    .strictObject({
      from: z.string().refine(isYearlyDate, 'Write the date as MM-DD'),
      type: z.string().optional(),
      family: speciesReference.optional(),
    })
    .refine(({ type, family }) => (type === undefined) !== (family === undefined), 'Give either a type or a family'),
);

/** A week each, for types and families by turns. */
function madeSeasons({ all, types }: Catalog): CalendarLine[] {
  const evolved = new Set(all.flatMap(({ evolutions }) => evolutions));
  const families = all.filter(({ number, rarity }) => !evolved.has(number) && rarity !== 'legendary');
  return Array.from({ length: WEEKS }).flatMap((_, week): CalendarLine[] => {
    const from = dateOf(Date.UTC(2001, 0, 1) + week * 7 * DAY).slice('YYYY-'.length);
    const turn = Math.floor(week / 2);
    const type = types[turn % types.length];
    const family = families[turn % families.length];
    if (type && (week % 2 === 0 || !family)) return [{ from, type }];
    return family ? [{ from, family: family.number }] : [];
  });
}

/** `packs` begins with the one that replaces the species. If that has no file, its calendar is made. */
export function mergeSeasons(packs: readonly Pack[], { catalog, find }: PackSpecies): CalendarLine[] {
  const made = packs[0]?.folder.has('seasons.json') ? [] : madeSeasons(catalog);
  const calendar = new Map(made.map((line) => [line.from, line]));
  for (const { folder, isBundled } of packs) {
    const file = readJson(folder, 'seasons.json');
    if (!file) continue;
    const lines = file.check(seasonsFile) ?? [];
    for (const [at, { from, type, family }] of lines.entries()) {
      if (lines.findIndex((line) => line.from === from) < at) {
        file.report([at], `Another season begins on ${from}. Give this one its own date.`);
      }
      const namesake = family === undefined ? undefined : find(family, () => file.placeOf([at]));
      if (namesake && !namesake.retired) calendar.set(from, { from, family: namesake.number });
      if (type === undefined) continue;
      if (catalog.types.includes(type)) calendar.set(from, { from, type });
      else if (!isBundled)
        file.report([at], `No species has the type ${quoted(type)}. ${suggestion(type, catalog.types)}`);
    }
  }
  return [...calendar.values()].sort((a, b) => a.from.localeCompare(b.from));
}
