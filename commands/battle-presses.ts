import { type Answer, type Handler, show } from '../src/discord/command.ts';
import type { Refusal } from '../src/engine/refusal.ts';
import type { BattleNote, BattlePress } from '../src/game/battle/battle-move.ts';
import type { Visit } from '../src/game/game.ts';
import type { Panel } from '../src/screens/battle/arena.ts';
import type { FightVerb } from '../src/screens/battle/verbs.ts';
import type { Reader } from '../src/screens/reader.ts';
import type { Screen } from '../src/screens/screen.ts';

/** The controls of the battle screen, which /battle, /gym and /daily share. */
export function battlePresses<View extends { note?: BattleNote }>(
  act: (visit: Visit, press: BattlePress) => Promise<View | Refusal>,
  draw: (view: View, reader: Reader, panel: Panel) => Screen,
): Record<FightVerb, Handler> {
  function answer(visit: Visit, press: BattlePress, panel: Panel = 'moves'): Promise<Answer> {
    return show<View>(visit, act(visit, press), (view, reader) =>
      draw(view, reader, view.note === 'stale' ? 'moves' : panel),
    );
  }

  return {
    moves: (visit, press) => answer(visit, press),
    teams: (visit, press) => answer(visit, press, 'teams'),
    'ask-swap': (visit, press) => answer(visit, press, 'swap'),
    'ask-forfeit': (visit, press) => answer(visit, press, 'forfeit'),
    attack: (visit, press) => answer(visit, { ...press, action: { kind: 'attack' } }),
    'fight-on': (visit, press) => answer(visit, { ...press, action: { kind: 'fight-on' } }),
    swap: (visit, press) => answer(visit, { ...press, action: { kind: 'swap', slot: Number(press.values[0]) } }),
    forfeit: (visit, press) => answer(visit, { ...press, action: { kind: 'forfeit' } }),
  };
}
