import type { Fighter } from '../../engine/battle/fighter.ts';
import { gymFighter } from '../../engine/battle/gym-rules.ts';
import { admitted, leagueTeam } from '../../engine/battle/league.ts';
import type { Pokemon } from '../../engine/pokemon.ts';
import { speciesOf } from '../../engine/species.ts';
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

/** The team under the gym rules, all at `levelledCp` if it is given. */
export async function fieldTeam(turn: Turn, levelledCp?: number): Promise<Fighter[]> {
  return (await readTeam(turn)).map((pokemon, slot) =>
    gymFighter(speciesOf(turn.game.catalog, pokemon), slot, { ...pokemon, cp: levelledCp ?? pokemon.cp }),
  );
}
