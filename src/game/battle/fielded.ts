import { admitted, leagueTeam } from '../../engine/battle/league.ts';
import type { Pokemon } from '../../engine/collection/pokemon.ts';
import { readBox } from '../collection/box.ts';
import { readTeam } from '../collection/team.ts';
import type { Turn } from '../turn.ts';
import { openLeagues } from './league.ts';

/** Everybody who would fight now: the usual team, and those who stand in for it in each open league. */
export async function readFielded(turn: Turn): Promise<Pokemon[]> {
  const usual = await readTeam(turn);
  const box = await readBox(turn);
  const teams = openLeagues(turn).map(({ region }) => leagueTeam(usual, admitted(turn.game.catalog, region, box)));
  return [...usual, ...teams.flat()];
}
