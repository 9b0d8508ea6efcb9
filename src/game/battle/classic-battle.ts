import { isOver } from '../../engine/battle/battle.ts';
import { classicRules } from '../../engine/battle/classic-rules.ts';
import { type Review, reviewBattle } from '../../engine/battle/review.ts';
import { bestMove, type Hint } from '../../engine/battle/solver.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { type ClassicBattle, classicBattles } from '../../store/records/battle.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import { think } from '../slices.ts';
import { type BattleNote, type BattlePress, pressBattle } from './battle-move.ts';

export interface ClassicView extends ClassicBattle {
  note?: BattleNote;
  /** Null when a hint was asked for and there is no win left. */
  hint?: Hint | null;
  review?: Review;
}

/** Adds the solver's verdict to a battle that is over. Call it after the commit, when no lock is held. */
export async function withReview(view: ClassicView): Promise<ClassicView> {
  if (!isOver(view.battle)) return view;
  return { ...view, review: await think(reviewBattle(view.battle)) };
}

export async function pressClassic(visit: Visit, press: BattlePress): Promise<ClassicView | Refusal> {
  const view = await play(visit, async (turn): Promise<ClassicView | Refusal> => {
    const stored = await turn.tx.edit(classicBattles, turn.trainer.id);
    if (!stored) return { refused: 'earlier-battle', mode: 'battle' };
    const outcome = pressBattle(turn, stored.battle, press, classicRules, 'battle');
    if (isRefused(outcome)) return outcome;
    if (outcome.ended && stored.battle.phase === 'won') turn.trainer.battlesWon++;
    return { ...stored, note: outcome.note };
  });
  return isRefused(view) ? view : withReview(view);
}

export async function askForHint(visit: Visit, press: BattlePress): Promise<ClassicView | Refusal> {
  const view = await pressClassic(visit, press);
  if (isRefused(view) || isOver(view.battle)) return view;
  return { ...view, hint: await think(bestMove(view.battle)) };
}
