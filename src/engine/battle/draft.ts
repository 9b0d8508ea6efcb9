import { z } from 'zod';
import { type Dice, pick } from '../dice.ts';
import { count, dice } from '../fields.ts';
import { exists, type List, listOf, size, toArray, transfer } from '../linked-list.ts';
import { TEAM_SIZE } from '../pokemon.ts';
import type { Catalog, Species } from '../species.ts';
import type { Teams } from './battle.ts';
import { classicTeam } from './classic-rules.ts';

export const SPECIES_FOR_A_BATTLE = 2 * TEAM_SIZE;

/** With `fair` the CPU draws again while the player cannot win. With `random` its first draw stands. */
export const DEALS = ['fair', 'random'] as const;
export type Deal = (typeof DEALS)[number];

/** Only the picks are saved: the pool is the catalog without them. */
export const draftSchema = z.strictObject({
  id: z.string(),
  step: count,
  picks: z.array(count),
  dice,
  deal: z.enum(DEALS),
  /** What was typed into the form and refused, kept so that it can be corrected. */
  refusedText: z.string().nullable(),
});
export type Draft = z.infer<typeof draftSchema>;

/** The two linked lists of a draft: a pick moves a species from the pool to the team. */
export interface Table {
  pool: List<Species>;
  team: List<Species>;
}

export function layTable(catalog: Catalog, picks: readonly number[]): Table {
  const table: Table = { pool: listOf(catalog.all), team: listOf([]) };
  for (const number of picks) draftSpecies(table, number);
  return table;
}

/** Says whether the species was still in the pool and the team had room. */
function draftSpecies({ pool, team }: Table, number: number): boolean {
  const wanted = (species: Species): boolean => species.number === number;
  if (size(team) >= TEAM_SIZE || exists(team, wanted)) return false;
  return transfer(pool, team, wanted);
}

export function fillAtRandom(dice: Dice, table: Table): Species[] {
  while (size(table.team) < TEAM_SIZE) draftSpecies(table, pick(dice, toArray(table.pool)).number);
  return toArray(table.team);
}

/** Fills the player's empty places, and then draws the CPU's team from what remains. */
export function drawTeams(dice: Dice, table: Table): Teams {
  const player = fillAtRandom(dice, table);
  const cpu = fillAtRandom(dice, { pool: table.pool, team: listOf([]) });
  return { player: classicTeam(player), cpu: classicTeam(cpu) };
}
