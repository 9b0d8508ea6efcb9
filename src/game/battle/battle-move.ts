import { type Battle, type BattleAction, isOver, type Rules, takeAction } from '../../engine/battle/battle.ts';
import { fightOn } from '../../engine/battle/fight-on.ts';
import type { BattleMode } from '../../engine/battle/refusals.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { countDeed } from '../quests/quests.ts';
import type { Prompt, Turn } from '../turn.ts';

/** A press on a battle screen. With no move, it only asks to see the battle. */
export interface BattlePress extends Prompt {
  action?: BattleAction | { kind: 'fight-on' };
}

/** Why a press or an option had no effect. */
export type BattleNote = 'stale' | 'under-way' | 'options-unused';

export interface PressOutcome {
  /** Whether this very press ended the battle. */
  ended: boolean;
  note?: BattleNote;
  /** Whether this very press finished a quest. */
  questDone?: boolean;
}

/** Whether the press repeats the attack that was the battle's last move. */
function isDoubledAttack(battle: Battle, press: BattlePress): boolean {
  if (press.action?.kind !== 'attack' || press.step !== battle.step - 1) return false;
  return battle.phase !== 'forfeited' && battle.attacks.at(-1)?.round === battle.rounds;
}

/** Says whether the battle finished a quest. */
function countForQuests(turn: Turn, { phase }: Battle, mode: BattleMode): boolean {
  if (phase !== 'won' && phase !== 'lost') return false;
  const doneByFighting = countDeed(turn, mode);
  if (phase === 'lost') return doneByFighting;
  const doneByWinning = countDeed(turn, `${mode}-win`);
  return doneByFighting || doneByWinning;
}

/** Makes the move, unless the press is stale or another battle's. One that is fought out counts for a quest, unless it is a practice. */
export function pressBattle(
  turn: Turn,
  battle: Battle,
  press: BattlePress,
  rules: Rules,
  mode: BattleMode,
  { isPractice = false } = {},
): PressOutcome | Refusal {
  const { action } = press;
  if (press.activity !== battle.id) return { refused: 'earlier-battle', mode };
  if (isDoubledAttack(battle, press)) return { ended: false };
  if (press.step !== battle.step) return { ended: false, note: 'stale' };
  if (!action) return { ended: false };

  const refusal = action.kind === 'fight-on' ? fightOn(battle, rules) : takeAction(battle, action, rules);
  if (refusal) return refusal;
  return { ended: isOver(battle), questDone: !isPractice && countForQuests(turn, battle, mode) };
}
