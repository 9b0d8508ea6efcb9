import { type Battle, isOver, type Move, makeMove, type Rules } from '../../engine/battle/battle.ts';
import { dayOf } from '../../engine/calendar.ts';
import { type Deed, recordDeed } from '../../engine/profile/quests.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { isCurrent, type Prompt, type Turn } from '../turn.ts';

/** A press on a battle screen. With no move, it only asks to see the battle. */
export interface BattlePress extends Prompt {
  move?: Move;
}

/** Makes the move, unless the press is stale. Says whether that ended the battle, which counts for a quest if it was fought out. */
export function pressBattle(
  turn: Turn,
  battle: Battle,
  press: BattlePress,
  rules: Rules,
  deed: Deed,
): { ended: boolean } | Refusal {
  if (!press.move || !isCurrent(press, battle)) return { ended: false };
  const refusal = makeMove(battle, press.move, rules);
  if (refusal) return refusal;
  if (battle.phase === 'won' || battle.phase === 'lost') recordDeed(turn.trainer.quests, dayOf(turn.now), deed);
  return { ended: isOver(battle) };
}
