import type { Handler, Press } from '../src/discord/command.ts';
import { legacyShow } from '../src/discord/legacy.ts';
import type { Battle, Move } from '../src/engine/battle/battle.ts';
import type { Refusal } from '../src/engine/refusal.ts';
import type { BattlePress } from '../src/game/battle/battle-move.ts';
import type { Visit } from '../src/game/game.ts';
import { isCurrent } from '../src/game/turn.ts';
import type { Panel } from '../src/screens/battle/battle.ts';
import type { fightVerbs } from '../src/screens/battle/verbs.ts';
import type { Screen } from '../src/screens/screen.ts';

/** The controls of the battle screen, which /battle, /gym and /daily share. */
export function battlePresses<View extends object & { battle?: Battle }>(
  act: (visit: Visit, press: BattlePress) => Promise<View | Refusal>,
  draw: (view: View, owner: string, panel: Panel) => Screen,
): Record<keyof typeof fightVerbs, Handler> {
  const look =
    (panel: Panel): Handler =>
    (visit, press) =>
      legacyShow<View>(visit, act(visit, press), (view, owner) =>
        draw(view, owner, view.battle && isCurrent(press, view.battle) ? panel : 'moves'),
      );
  const make =
    (moveOf: (press: Press) => Move): Handler =>
    (visit, press) =>
      legacyShow<View>(visit, act(visit, { ...press, move: moveOf(press) }), (view, owner) =>
        draw(view, owner, 'moves'),
      );
  return {
    moves: look('moves'),
    'ask-swap': look('swap'),
    'ask-forfeit': look('forfeit'),
    attack: make(() => ({ kind: 'attack' })),
    swap: make(({ values: [slot] }) => ({ kind: 'swap', slot: Number(slot) })),
    forfeit: make(() => ({ kind: 'forfeit' })),
  };
}
