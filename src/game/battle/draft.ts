// From /battle to the first round: the player drafts a team, and then the CPU is dealt one.

import type { Content } from '../../content/content.ts';
import { isOver, startBattle } from '../../engine/battle/battle.ts';
import { dealTeams } from '../../engine/battle/deal.ts';
import { type Deal, type Draft, fillAtRandom, layTable, SPECIES_FOR_A_BATTLE } from '../../engine/battle/draft.ts';
import { toArray } from '../../engine/linked-list.ts';
import { TEAM_SIZE } from '../../engine/pokemon.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import type { Catalog, Species } from '../../engine/species.ts';
import { classicBattles, drafts } from '../../store/records/battle.ts';
import { forecastCoins } from '../coins/coins.ts';
import type { Game, Visit } from '../game.ts';
import { play } from '../play.ts';
import { think } from '../slices.ts';
import type { Prompt, Turn } from '../turn.ts';
import { type ClassicView, withReview } from './classic-battle.ts';
import { findTeam } from './typed-team.ts';

export interface DraftView {
  draft: Draft;
  team: Species[];
  pool: Species[];
  /** The coins that a win would pay now. */
  prizes: { win: number; hintedWin: number };
  stale?: boolean;
  /** Why the text that was just typed was not taken. */
  problem?: Refusal;
}

export type BattleView = DraftView | ClassicView;
type Result = BattleView | Refusal;

export type DraftAction =
  { kind: 'pick'; numbers: number[] } | { kind: 'set-names'; text: string } | { kind: 'undo' } | { kind: 'fill' };

export function tooFewToBattle({ all }: Catalog): Refusal | undefined {
  if (all.length >= SPECIES_FOR_A_BATTLE) return undefined;
  return { refused: 'too-few-species', needed: SPECIES_FOR_A_BATTLE, listed: all.length };
}

function newDraft(game: Game): Draft {
  return { id: game.newId(), step: 0, picks: [], dice: game.newDice(), deal: 'fair', refusedText: null };
}

async function viewOf(turn: Turn, draft: Draft): Promise<DraftView> {
  const { team, pool } = layTable(turn.game.catalog, draft.picks);
  const { battle } = turn.game.content.rules.rewards;
  const win = await forecastCoins(turn, 'battle', battle.win);
  const hintedWin = await forecastCoins(turn, 'battle', battle.hintedWin);
  return { draft, team: toArray(team), pool: toArray(pool), prizes: { win: win.paid, hintedWin: hintedWin.paid } };
}

function setTeam(draft: Draft, team: readonly Species[]): void {
  draft.picks = team.map(({ number }) => number);
  draft.refusedText = null;
  draft.step++;
}

/** What a draft has become, once it is no longer the one that is open. */
async function battleFromDraft({ tx, trainer }: Turn, draftId: string): Promise<ClassicView | Refusal> {
  const stored = await tx.get(classicBattles, trainer.id);
  return stored?.draftId === draftId ? stored : { refused: 'earlier-battle', mode: 'battle' };
}

/** The solver runs between two moves, when no lock is held. The second starts the battle if the draft is unchanged. */
async function dealBattle(visit: Visit, draft: Draft): Promise<Result> {
  const { teams, winnable } = await think(dealTeams(draft, visit.game.catalog));
  return play(visit, async (turn): Promise<Result> => {
    const { game, tx, trainer } = turn;
    const latest = await tx.get(drafts, trainer.id);
    if (latest?.id !== draft.id) return battleFromDraft(turn, draft.id);
    if (latest.step !== draft.step) return viewOf(turn, latest);
    const battle = startBattle(game.newId(), teams.player, teams.cpu);
    const stored = { battle, draftId: draft.id, deal: draft.deal, unwinnable: !winnable, hinted: false, payment: null };
    tx.delete(drafts, trainer.id);
    tx.set(classicBattles, trainer.id, stored);
    return stored;
  });
}

/** Makes a move, and starts the battle if that leaves a whole team. */
async function playThenDeal(visit: Visit, work: (turn: Turn) => Promise<Result>): Promise<Result> {
  let view = await play(visit, work);
  while ('draft' in view && view.team.length === TEAM_SIZE) view = await dealBattle(visit, view.draft);
  return 'battle' in view ? withReview(view) : view;
}

/** Resumes the battle or draft that is open, or else starts a draft. An option that was not given is null. */
export function openBattle(visit: Visit, typedTeam: string | null, deal: Deal | null): Promise<Result> {
  return playThenDeal(visit, async (turn): Promise<Result> => {
    const { game, tx, trainer } = turn;
    const last = await tx.get(classicBattles, trainer.id);
    if (last && !isOver(last.battle)) {
      const hasOptions = typedTeam !== null || deal !== null;
      return { ...last, note: hasOptions ? 'options-unused' : 'under-way' };
    }
    const refusal = tooFewToBattle(game.catalog);
    if (refusal) return refusal;

    const draft = (await tx.get(drafts, trainer.id)) ?? newDraft(game);
    if (deal !== null) draft.deal = deal;
    if (typedTeam !== null) {
      const team = findTeam(turn.game.content, typedTeam);
      if (isRefused(team)) return team;
      if (team.length !== TEAM_SIZE) return { refused: 'wrong-team-size', given: team.length };
      setTeam(draft, team);
    }
    tx.set(drafts, trainer.id, draft);
    return viewOf(turn, draft);
  });
}

function joinTeams(team: Species[], added: Species[] | Refusal): Species[] | Refusal {
  if (isRefused(added)) return added;
  const twice = added.find((species) => team.includes(species));
  if (twice) return { refused: 'drafted-twice', species: twice };
  const given = team.length + added.length;
  return given > TEAM_SIZE ? { refused: 'wrong-team-size', given } : [...team, ...added];
}

function teamAfter(content: Content, { draft, team }: DraftView, action: DraftAction): Species[] | Refusal {
  switch (action.kind) {
    case 'pick': {
      const picked = action.numbers.flatMap((number) => content.catalog.byNumber.get(number) ?? []);
      return picked.length === action.numbers.length ? joinTeams(team, picked) : { refused: 'bad-choice' };
    }
    case 'set-names':
      return joinTeams([], findTeam(content, action.text));
    case 'undo':
      return team.slice(0, -1);
    case 'fill':
      return fillAtRandom(draft.dice, layTable(content.catalog, draft.picks));
  }
}

/** With no action, it only shows the draft. */
export function pressDraft(visit: Visit, prompt: Prompt, action?: DraftAction): Promise<Result> {
  return playThenDeal(visit, async (turn): Promise<Result> => {
    const { catalog } = turn.game;
    const draft = await turn.tx.edit(drafts, turn.trainer.id);
    if (draft?.id !== prompt.activity) {
      const battle = await battleFromDraft(turn, prompt.activity);
      return isRefused(battle) ? battle : { ...battle, note: 'stale' };
    }
    const refusal = tooFewToBattle(catalog);
    if (refusal) return refusal;

    const view = await viewOf(turn, draft);
    if (!action) return view;
    // A whole team that was typed means the same at any step, and ignoring it would lose the typing.
    if (prompt.step !== draft.step && action.kind !== 'set-names') return { ...view, stale: true };
    const team = teamAfter(turn.game.content, view, action);
    if (!isRefused(team)) {
      setTeam(draft, team);
      return viewOf(turn, draft);
    }
    if (action.kind !== 'set-names') return team;
    draft.refusedText = action.text;
    return { ...view, problem: team };
  });
}
