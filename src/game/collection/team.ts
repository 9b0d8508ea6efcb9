import { bestTeam } from '../../engine/collection/filter.ts';
import { type Pokemon, TEAM_SIZE } from '../../engine/pokemon.ts';
import type { Refusal } from '../../engine/refusal.ts';
import type { Trainer } from '../../engine/trainer.ts';
import type { Visit } from '../game.ts';
import type { Page } from '../paging.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { readBox } from './box.ts';
import { namedIn, readBoxSummary } from './box-summary.ts';
import { type Held, held, pageOfPokemon } from './listing.ts';

const CANDIDATES_PER_PAGE = 25;

/** Why a change did less than was asked. */
export type TeamNote = 'already-best' | 'already-so' | 'not-on-team' | 'gone' | 'emptied';

export interface TeamView {
  /** Who would fight now, the lead first. */
  members: Held[];
  /** False while the team is whichever five are strongest. */
  chosen: boolean;
  candidates: Page<Held>;
  note: TeamNote | undefined;
}

export type TeamChange = { kind: 'best' } | { kind: 'add' | 'remove' | 'lead'; ids: string[] };

const idsOf = (pokemon: readonly Pokemon[]): string[] => pokemon.map(({ id }) => id);

/** Those of the ids that are in the box, in the order of the ids. */
function withIds(ids: readonly string[], box: readonly Pokemon[]): Pokemon[] {
  const wanted = new Set(ids);
  return box.filter(({ id }) => wanted.has(id)).sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

export function teamOf({ team }: Trainer, box: readonly Pokemon[]): Pokemon[] {
  return team.length > 0 ? withIds(team, box) : bestTeam(box);
}

/** The trainer's chosen team, the lead first; or their strongest five if they have not chosen. */
export async function readTeam(turn: Turn): Promise<Pokemon[]> {
  return teamOf(turn.trainer, await readBox(turn));
}

/** The same as {@link readTeam} gives, without reading the box. */
export async function glanceAtTeam(turn: Turn): Promise<Pokemon[]> {
  return teamOf(turn.trainer, namedIn(await readBoxSummary(turn)));
}

/** Puts a Pokémon that has come back to the box in the place that it had on the chosen team, if there is room. */
export function rejoinTeam({ team }: Trainer, { id }: Pokemon, place: number): 'rejoined' | 'full' {
  if (team.length >= TEAM_SIZE) return 'full';
  team.splice(place, 0, id);
  return 'rejoined';
}

/** With no choice saved, the team follows the box as stronger Pokémon arrive. */
function useStrongest(trainer: Trainer): TeamNote | undefined {
  if (trainer.team.length === 0) return 'already-best';
  trainer.team = [];
  return undefined;
}

function add(trainer: Trainer, box: readonly Pokemon[], ids: string[]): TeamNote | undefined {
  const stillHeld = idsOf(withIds(ids, box));
  const joining = stillHeld.filter((id) => !trainer.team.includes(id));
  trainer.team.push(...joining);
  if (stillHeld.length < ids.length) return 'gone';
  return joining.length === 0 ? 'already-so' : undefined;
}

function remove(trainer: Trainer, members: string[], ids: string[]): TeamNote | undefined {
  const staying = members.filter((id) => !ids.includes(id));
  if (staying.length === members.length) return 'not-on-team';
  trainer.team = staying;
  return staying.length === 0 ? 'emptied' : undefined;
}

function putFirst(trainer: Trainer, members: string[], [lead = '']: string[]): TeamNote | undefined {
  if (!members.includes(lead)) return 'not-on-team';
  if (members[0] === lead) return 'already-so';
  trainer.team = [lead, ...members.filter((id) => id !== lead)];
  return undefined;
}

function changeTeam(trainer: Trainer, box: readonly Pokemon[], change: TeamChange): TeamNote | undefined {
  switch (change.kind) {
    case 'best':
      return useStrongest(trainer);
    case 'add':
      return add(trainer, box, change.ids);
    case 'remove':
      return remove(trainer, idsOf(teamOf(trainer, box)), change.ids);
    case 'lead':
      return putFirst(trainer, idsOf(teamOf(trainer, box)), change.ids);
  }
}

export function manageTeam(visit: Visit, page: number, change?: TeamChange): Promise<TeamView | Refusal> {
  return play(visit, async (turn): Promise<TeamView | Refusal> => {
    const { trainer } = turn;
    const box = await readBox(turn);
    if (box.length === 0) return { refused: 'no-pokemon' };
    const note = change && changeTeam(trainer, box, change);
    if (trainer.team.length > TEAM_SIZE) return { refused: 'team-full' };
    // The box is at hand now, so Home need not read it to find a new member.
    if (change) await readBoxSummary(turn);

    const members = teamOf(trainer, box);
    const chosen = trainer.team.length > 0;
    const candidates = chosen ? box.filter((pokemon) => !members.includes(pokemon)) : box;
    return {
      members: members.map((pokemon) => held(turn, pokemon)),
      chosen,
      candidates: pageOfPokemon(turn, candidates, 'cp', page, CANDIDATES_PER_PAGE),
      note,
    };
  });
}
