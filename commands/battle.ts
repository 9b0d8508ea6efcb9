import type { Answer, Command, Press } from '../src/discord/command.ts';
import { legacyCommand, legacyShow } from '../src/discord/legacy.ts';
import {
  type BattleView,
  type DraftAction,
  openBattle,
  pressClassic,
  pressDraft,
  suggestTeams,
} from '../src/game/battle/classic-battle.ts';
import type { Visit } from '../src/game/game.ts';
import type { Panel } from '../src/screens/battle/battle.ts';
import { classicScreen } from '../src/screens/battle/classic-battle.ts';
import { draftScreen, namesModal } from '../src/screens/battle/draft.ts';
import { teamChoice } from '../src/screens/battle/suggestions.ts';
import type { Screen } from '../src/screens/screen.ts';
import type { VerbOf } from '../src/screens/verbs.ts';
import { battlePresses } from './battle-presses.ts';

function draw(view: BattleView, owner: string, panel: Panel = 'moves', page = 0): Screen {
  return 'draft' in view ? draftScreen(view, owner, page) : classicScreen(view, owner, panel);
}

function draft(visit: Visit, press: Press, action?: DraftAction, page = press.argument): Promise<Answer> {
  return legacyShow(visit, pressDraft(visit, press, action), (view, owner) => draw(view, owner, 'moves', Number(page)));
}

export const battleCommand: Command<VerbOf<'battle'>> = {
  definition: legacyCommand('battle', 'Draft five species and battle the CPU').addStringOption((option) =>
    option
      .setName('team')
      .setDescription('Five names or numbers, with commas between')
      .setAutocomplete(true)
      .setMaxLength(300),
  ),
  run: (visit, options) => legacyShow(visit, openBattle(visit, options.getString('team')), draw),
  suggest: async ({ game }, options) => suggestTeams(game.catalog, options.getFocused()).map(teamChoice),
  presses: {
    ...battlePresses<BattleView>(pressClassic, draw),
    open: (visit) => legacyShow(visit, openBattle(visit, null), draw),
    hint: (visit, press) => legacyShow(visit, pressClassic(visit, press, true), draw),
    page: (visit, press) => draft(visit, press),
    jump: (visit, press) => draft(visit, press, undefined, press.values[0]),
    pick: (visit, press) => draft(visit, press, { kind: 'pick', numbers: press.values.map(Number) }),
    'ask-names': async (_visit, { owner, activity, step }) => ({ modal: namesModal(owner, { id: activity, step }) }),
    names: (visit, press) => draft(visit, press, { kind: 'type', names: press.fields.names ?? '' }),
    undo: (visit, press) => draft(visit, press, { kind: 'undo' }),
    fill: (visit, press) => draft(visit, press, { kind: 'fill' }),
  },
};
