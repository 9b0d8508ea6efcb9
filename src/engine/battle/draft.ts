import { TEAM_SIZE } from '../collection/pokemon.ts';
import { type Dice, pick } from '../dice.ts';
import { exists, type List, listOf, size, toArray, transfer } from '../linked-list.ts';
import type { Catalog, Species } from '../species.ts';
import type { Side } from './battle.ts';
import { classicTeam } from './classic-rules.ts';
import type { Fighter } from './fighter.ts';

export const SPECIES_FOR_A_BATTLE = 2 * TEAM_SIZE;

/** Only the picks are saved: the pool is the catalog without them. */
export interface Draft {
  id: string;
  step: number;
  picks: number[];
  dice: Dice;
}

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
export function draftSpecies({ pool, team }: Table, number: number): boolean {
  const wanted = (species: Species): boolean => species.number === number;
  return size(team) < TEAM_SIZE && !exists(team, wanted) && transfer(pool, team, wanted);
}

function fillAtRandom(dice: Dice, table: Table): Fighter[] {
  while (size(table.team) < TEAM_SIZE) draftSpecies(table, pick(dice, toArray(table.pool)).number);
  return classicTeam(toArray(table.team));
}

/** Fills the player's empty places, and then draws the CPU's team from what remains. */
export function drawTeams(dice: Dice, table: Table): Record<Side, Fighter[]> {
  const player = fillAtRandom(dice, table);
  return { player, cpu: fillAtRandom(dice, { pool: table.pool, team: listOf([]) }) };
}
