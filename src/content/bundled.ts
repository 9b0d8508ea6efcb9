// Makes a game's content from the files in data/.
import { z } from 'zod';
import { strongAgainst } from '../engine/battle/classic-rules.ts';
import { LEADERS_IN_A_LEAGUE, type League, leagueOf } from '../engine/battle/league.ts';
import { type Catalog, catalogOf, RARITIES } from '../engine/species.ts';
import { bundledSprites } from '../pictures/sprites.ts';
import { readMessages } from '../words/messages.ts';
import { createWords } from '../words/words.ts';
import type { Content, CoreContent, Types } from './content.ts';
import { type ReadData, readData } from './files.ts';
import { readLanguages, readNames } from './languages.ts';
import { once } from './once.ts';
import { coreRules } from './rules.ts';

export interface BringsContent {
  name: string;
  /** Checks `rules.<name>`, and gives a default for whatever that leaves out. */
  rules?: z.ZodObject;
  readContent?(read: ReadData): Partial<Content>;
}

function readTypes(): Types {
  const colour = z
    .string()
    .regex(/^#[0-9a-f]{6}$/i)
    .transform((hex) => Number.parseInt(hex.slice(1), 16));
  const look = z.strictObject({ emoji: z.string(), colour, gem: z.string().optional() });
  const file = z.strictObject({ looks: z.record(z.string(), look), cycles: z.array(z.array(z.string())) });
  const { looks, cycles } = readData('types.json', file);
  const { chart } = readData(
    'type-chart.json',
    z.object({ chart: z.record(z.string(), z.record(z.string(), z.number())) }),
  );
  return { chart, cycles, looks: new Map(Object.entries(looks)) };
}

function readCatalog({ cycles }: Types): Catalog {
  const species = z.object({
    number: z.int(),
    name: z.string(),
    types: z.array(z.string()).min(1).max(2),
    region: z.string(),
    strength: z.int().min(1),
    rarity: z.enum(RARITIES),
    evolutions: z.array(z.int()),
    sprite: z.string(),
  });
  const listed = readData('species.json', z.object({ species: z.array(species) })).species;
  return catalogOf(listed.map((one) => ({ strong: strongAgainst(cycles, one.types[0]), ...one })));
}

/** A leader keeps these Pokémon, whatever an owner's species file lists. */
function readLeagues(catalog: Catalog): League[] {
  const member = z.tuple([z.int(), z.int().min(1)]).transform(([number, cp]) => {
    const species = catalog.byNumber.get(number);
    if (!species) throw new Error(`leagues.json names the unknown species ${number}`);
    return { species, cp };
  });
  const gym = z.object({
    id: z.string().regex(/^[a-z][a-z0-9-]{0,23}$/),
    emoji: z.string(),
    type: z.string(),
    candy: z.int(),
    team: z.array(member).min(1).max(5),
  });
  const league = z.object({ region: z.string(), gyms: z.array(gym).length(LEADERS_IN_A_LEAGUE) });
  return readData('leagues.json', z.array(league).min(1)).map(leagueOf);
}

function readSeasons(): CoreContent['seasons'] {
  // 2001 had no 29 February, so a date that it had comes every year.
  const from = z.string().refine((date) => z.iso.date().safeParse(`2001-${date}`).success, 'Write the date as MM-DD');
  const line = z.union([z.strictObject({ from, type: z.string() }), z.strictObject({ from, family: z.int() })]);
  return readData('seasons.json', z.array(line)).toSorted((a, b) => a.from.localeCompare(b.from));
}

/** An owner's species file is read against this, whatever content the game is played with. */
export const bundledCore: () => CoreContent = once(() => {
  const types = readTypes();
  const catalog = readCatalog(types);
  const words = createWords({ languages: readLanguages(), readMessages, readNames }, catalog);
  return { sprites: bundledSprites(), types, catalog, words, leagues: readLeagues(catalog), seasons: readSeasons() };
});

/** The schema of `GameRules`: the core's, and each area's under its name. */
export function rulesSchema(areas: readonly BringsContent[]): z.ZodObject {
  const parts = areas.flatMap(({ name, rules }) => (rules ? [[name, rules.prefault({})]] : []));
  return coreRules.extend(Object.fromEntries(parts));
}

export function loadContent(areas: readonly BringsContent[]): Content {
  const rules = readData('rules.json', rulesSchema(areas));
  const parts = areas.map((area) => area.readContent?.(readData));
  return Object.assign({ rules }, bundledCore(), ...parts);
}
