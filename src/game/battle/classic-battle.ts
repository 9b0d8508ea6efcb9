import { isOver } from '../../engine/battle/battle.ts';
import { classicRules } from '../../engine/battle/classic-rules.ts';
import { battleCoins } from '../../engine/battle/prizes.ts';
import { type Review, reviewBattle } from '../../engine/battle/review.ts';
import { bestAction, type Hint } from '../../engine/battle/solver.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { type ClassicBattle, classicBattles } from '../../store/records/battle.ts';
import { earnCoins } from '../coins/coins.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import { think } from '../slices.ts';
import type { Turn } from '../turn.ts';
import { type BattleNote, type BattlePress, pressBattle } from './battle-move.ts';

export interface ClassicView extends ClassicBattle {
  note?: BattleNote;
  questDone?: boolean;
  /** Null when a hint was asked for and there is no win left. */
  hint?: Hint | null;
  review?: Review;
}

/** Adds the solver's verdict to a battle that is over. Call it after the commit, when no lock is held. */
export async function withReview(view: ClassicView): Promise<ClassicView> {
  if (!isOver(view.battle)) return view;
  return { ...view, review: await think(reviewBattle(view.battle)) };
}

async function settle(turn: Turn, stored: ClassicBattle): Promise<void> {
  if (stored.battle.phase === 'won') turn.trainer.battlesWon++;
  const coins = battleCoins(turn.game.content.rules, stored.battle, stored.hinted);
  if (coins > 0) stored.payment = await earnCoins(turn, 'battle', coins);
}

export async function pressClassic(
  visit: Visit,
  press: BattlePress,
  wantsHint = false,
): Promise<ClassicView | Refusal> {
  const view = await play(visit, async (turn): Promise<ClassicView | Refusal> => {
    const stored = await turn.tx.edit(classicBattles, turn.trainer.id);
    if (!stored) return { refused: 'earlier-battle', mode: 'battle' };
    const outcome = pressBattle(turn, stored.battle, press, classicRules, 'battle');
    if (isRefused(outcome)) return outcome;
    if (outcome.ended) await settle(turn, stored);
    if (wantsHint && !isOver(stored.battle)) stored.hinted = true;
    return { ...stored, note: outcome.note, questDone: outcome.questDone };
  });
  return isRefused(view) ? view : withReview(view);
}

export async function askForHint(visit: Visit, press: BattlePress): Promise<ClassicView | Refusal> {
  const view = await pressClassic(visit, press, true);
  if (isRefused(view) || isOver(view.battle)) return view;
  return { ...view, hint: await think(bestAction(view.battle)) };
}
