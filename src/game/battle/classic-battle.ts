import { findSpecies, searchSpecies } from '../../content/names.ts';
import { type Battle, isOver, startBattle } from '../../engine/battle/battle.ts';
import { classicRules } from '../../engine/battle/classic-rules.ts';
import {
  type Draft,
  draftSpecies,
  drawTeams,
  layTable,
  SPECIES_FOR_A_BATTLE,
  type Table,
} from '../../engine/battle/draft.ts';
import { type Review, reviewBattle } from '../../engine/battle/review.ts';
import { bestMove, type Hint } from '../../engine/battle/solver.ts';
import { TEAM_SIZE } from '../../engine/collection/pokemon.ts';
import { size, toArray } from '../../engine/linked-list.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import type { Catalog, Species } from '../../engine/species.ts';
import { classicBattles, drafts } from '../../store/records/battle.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import { think } from '../slices.ts';
import { isCurrent, type Prompt, type Turn } from '../turn.ts';
import { type BattlePress, pressBattle } from './battle-move.ts';

export interface DraftView {
  battle?: undefined;
  draft: { id: string; step: number };
  team: Species[];
  pool: Species[];
}

export interface ClassicView {
  battle: Battle;
  /** Null when a hint was asked for and there is no win left. */
  hint?: Hint | null;
  review?: Review;
  /** Set when a team was typed for a new battle, but this one is still under way. */
  teamUnused?: boolean;
}

export type BattleView = DraftView | ClassicView;
type Result = BattleView | Refusal;

export type DraftAction =
  { kind: 'pick'; numbers: number[] } | { kind: 'type'; names: string } | { kind: 'undo' | 'fill' };

const namesIn = (typed: string): string[] => typed.split(/[,;，]/).map((name) => name.trim());

function findTeam({ all }: Catalog, typed: string): Species[] | Refusal {
  const team: Species[] = [];
  for (const name of namesIn(typed).filter(Boolean)) {
    const species = findSpecies(all, name);
    if (isRefused(species)) return species;
    if (team.includes(species)) return { refused: 'drafted-twice', name: species.name };
    team.push(species);
  }
  return team;
}

/** Ways to finish the last name in a list that is still being typed. */
export function suggestTeams(catalog: Catalog, typed: string): Species[][] {
  const names = namesIn(typed);
  const team = findTeam(catalog, names.slice(0, -1).join());
  if (isRefused(team) || team.length >= TEAM_SIZE) return [];
  const endings = searchSpecies(catalog.all, names.at(-1) ?? '').filter((species) => !team.includes(species));
  return endings.slice(0, 25).map((last) => [...team, last]);
}

export function tooFewToBattle({ all }: Catalog): Refusal | undefined {
  return all.length < SPECIES_FOR_A_BATTLE
    ? { refused: 'too-few-species', needed: SPECIES_FOR_A_BATTLE, listed: all.length }
    : undefined;
}

/** Saves the draft, or turns it into a battle once the team is whole. */
function settleDraft({ game, tx, trainer }: Turn, draft: Draft, table: Table, fill = false): BattleView {
  draft.picks = toArray(table.team).map(({ number }) => number);
  if (!fill && size(table.team) < TEAM_SIZE) {
    tx.set(drafts, trainer.id, draft);
    return { draft, team: toArray(table.team), pool: toArray(table.pool) };
  }
  const { player, cpu } = drawTeams(draft.dice, table);
  const battle = startBattle(game.newId(), player, cpu);
  tx.delete(drafts, trainer.id);
  tx.set(classicBattles, trainer.id, { battle });
  return { battle };
}

/** What a stale press redraws. A draft is always newer than the last battle. */
async function present(turn: Turn): Promise<Result> {
  const { game, tx, trainer } = turn;
  const draft = await tx.get(drafts, trainer.id);
  if (draft) return tooFewToBattle(game.catalog) ?? settleDraft(turn, draft, layTable(game.catalog, draft.picks));
  return (await tx.get(classicBattles, trainer.id)) ?? { refused: 'nothing-open' };
}

/** The solver runs after the commit, when no lock is held. */
async function playThenSolve(visit: Visit, work: (turn: Turn) => Promise<Result>, hint = false): Promise<Result> {
  const view = await play(visit, work);
  if (isRefused(view) || !view.battle) return view;
  if (isOver(view.battle)) return { ...view, review: await think(reviewBattle(view.battle)) };
  return hint ? { ...view, hint: await think(bestMove(view.battle)) } : view;
}

export function openBattle(visit: Visit, typedTeam: string | null): Promise<Result> {
  return play(visit, async (turn): Promise<Result> => {
    const { game, tx, trainer } = turn;
    const last = await tx.get(classicBattles, trainer.id);
    if (last && !isOver(last.battle)) return { ...last, teamUnused: typedTeam !== null };
    const team = tooFewToBattle(game.catalog) ?? (typedTeam === null ? null : findTeam(game.catalog, typedTeam));
    if (isRefused(team)) return team;
    if (team && team.length !== TEAM_SIZE) return { refused: 'wrong-team-size', given: team.length };
    const draft = (await tx.get(drafts, trainer.id)) ?? { id: game.newId(), step: 0, picks: [], dice: game.newDice() };
    return settleDraft(turn, draft, layTable(game.catalog, team?.map(({ number }) => number) ?? draft.picks));
  });
}

export function pressDraft(visit: Visit, prompt: Prompt, action?: DraftAction): Promise<Result> {
  return playThenSolve(visit, async (turn): Promise<Result> => {
    const { catalog } = turn.game;
    const draft = await turn.tx.get(drafts, turn.trainer.id);
    if (!action || !draft || !isCurrent(prompt, draft) || tooFewToBattle(catalog)) return present(turn);
    const typed = action.kind === 'type' ? findTeam(catalog, action.names) : [];
    if (isRefused(typed)) return typed;
    const table = layTable(catalog, action.kind === 'undo' ? draft.picks.slice(0, -1) : draft.picks);
    const numbers = action.kind === 'pick' ? action.numbers : typed.map(({ number }) => number);
    if (size(table.team) + numbers.length > TEAM_SIZE) return { refused: 'team-full' };
    const failed = numbers.find((number) => !draftSpecies(table, number));
    const twice = catalog.byNumber.get(failed ?? 0);
    if (failed !== undefined) return twice ? { refused: 'drafted-twice', name: twice.name } : { refused: 'bad-choice' };
    draft.step++;
    return settleDraft(turn, draft, table, action.kind === 'fill');
  });
}

export function pressClassic(visit: Visit, press: BattlePress, hint = false): Promise<Result> {
  const work = async (turn: Turn): Promise<Result> => {
    const stored = await turn.tx.edit(classicBattles, turn.trainer.id);
    const result = stored && pressBattle(turn, stored.battle, press, classicRules, 'battle');
    if (isRefused(result)) return result;
    if (result?.ended && stored?.battle.phase === 'won') turn.trainer.battlesWon++;
    return present(turn);
  };
  return playThenSolve(visit, work, hint);
}
