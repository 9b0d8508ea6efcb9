import type { Fighter } from '../../engine/battle/fighter.ts';
import { gymFighter } from '../../engine/battle/gym-rules.ts';
import { bestTeam } from '../../engine/collection/filter.ts';
import { type Pokemon, TEAM_SIZE } from '../../engine/collection/pokemon.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { speciesOf } from '../../engine/species.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { readBox } from './box.ts';
import { type Held, held, type Page, pageOfPokemon } from './listing.ts';

const CANDIDATES_PER_PAGE = 25;

export interface TeamView {
  members: Held[];
  candidates: Page<Held>;
}

export type TeamChange = { kind: 'best' } | { kind: 'add' | 'remove' | 'lead'; ids: string[] };

const membersOf = (ids: readonly string[], box: readonly Pokemon[]): Pokemon[] =>
  ids.flatMap((id) => box.find((one) => one.id === id) ?? []);

/** The trainer's chosen team, the lead first; or their strongest five if they have not chosen. */
export async function readTeam(turn: Turn): Promise<Pokemon[]> {
  const box = await readBox(turn);
  return turn.trainer.team.length > 0 ? membersOf(turn.trainer.team, box) : bestTeam(box);
}

/** The team under the gym rules, all at `levelledCp` if it is given. */
export async function fieldTeam(turn: Turn, levelledCp?: number): Promise<Fighter[]> {
  return (await readTeam(turn)).map((pokemon, slot) =>
    gymFighter(speciesOf(turn.game.catalog, pokemon), slot, { ...pokemon, cp: levelledCp ?? pokemon.cp }),
  );
}

function changed(team: string[], box: Pokemon[], change: TeamChange): string[] {
  if (change.kind === 'best') return bestTeam(box).map(({ id }) => id);
  const chosen = (id: string): boolean => change.ids.includes(id);
  if (change.kind === 'add') return [...new Set([...team, ...membersOf(change.ids, box).map(({ id }) => id)])];
  return [...(change.kind === 'lead' ? team.filter(chosen) : []), ...team.filter((id) => !chosen(id))];
}

export function manageTeam(visit: Visit, page: number, change?: TeamChange): Promise<TeamView | Refusal> {
  return play(visit, async (turn): Promise<TeamView | Refusal> => {
    const { trainer } = turn;
    const box = await readBox(turn);
    if (box.length === 0) return { refused: 'no-pokemon' };
    if (change) trainer.team = changed(trainer.team, box, change);
    if (trainer.team.length > TEAM_SIZE) return { refused: 'team-full' };
    const others = box.filter(({ id }) => !trainer.team.includes(id));
    return {
      members: membersOf(trainer.team, box).map((pokemon) => held(turn, pokemon)),
      candidates: pageOfPokemon(turn, others, 'cp', page, CANDIDATES_PER_PAGE),
    };
  });
}
