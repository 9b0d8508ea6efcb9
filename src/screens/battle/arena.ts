import type { Battle, Rules } from '../../engine/battle/battle.ts';
import type { Payment } from '../../engine/coins/wallet.ts';
import type { BattleNote } from '../../game/battle/battle-move.ts';
import type { ControlIds } from '../control-id.ts';
import type { Button } from '../controls.ts';
import type { FightVerb } from './verbs.ts';

/** Which controls are showing. It changes nothing, so it is not saved. */
export type Panel = 'moves' | 'swap' | 'forfeit' | 'teams';

/** What /battle, /gym and /daily each bring to the screen that they share. */
export interface Arena {
  battle: Battle;
  rules: Rules;
  control: ControlIds<FightVerb>;
  panel: Panel;
  heading: string;
  opponent: string;
  note: BattleNote | undefined;
  /** Shown under the fight: a hint, a tip, or at the end the verdict. */
  remark: string | undefined;
  /** What the battle paid, for its last screen. */
  payment: Payment | null;
  questDone: boolean | undefined;
  /** Set when the remark answers the press, so that the last move's news would only be a repeat. */
  hidesNews?: boolean;
  /** Takes the place of the usual question, where a forfeit loses more than the battle. */
  forfeitQuestion?: string;
  /** The button that stands out. It is Attack unless another is named. */
  mainMove?: 'attack' | 'fight-on' | 'ask-swap';
  /** A control that is offered after Swap. */
  extraControl?: Button;
  rulesButton: Button;
  /** The ways on from the last screen, besides Home. */
  afterwards: Button[];
}
