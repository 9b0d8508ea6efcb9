import { redrawable } from '../src/discord/auto-mod.ts';
import {
  type Answer,
  type Command,
  here,
  type Press,
  privately,
  readerFor,
  refuse,
  show,
} from '../src/discord/command.ts';
import { playerCommand } from '../src/discord/definition.ts';
import { DEALS } from '../src/engine/battle/draft.ts';
import { isRefused } from '../src/engine/refusal.ts';
import { askForHint, pressClassic } from '../src/game/battle/classic-battle.ts';
import { type BattleView, type DraftAction, openBattle, pressDraft } from '../src/game/battle/draft.ts';
import { suggestTeams } from '../src/game/battle/typed-team.ts';
import type { Visit } from '../src/game/game.ts';
import { classicScreen } from '../src/screens/battle/classic-battle.ts';
import { draftScreen, namesForm } from '../src/screens/battle/draft.ts';
import { teamChoice } from '../src/screens/battle/suggestions.ts';
import { typeCycleScreen } from '../src/screens/battle/type-cycle.ts';
import type { Reader } from '../src/screens/reader.ts';
import type { Screen } from '../src/screens/screen.ts';
import type { VerbOf } from '../src/screens/verbs.ts';
import { battlePresses } from './battle-presses.ts';
import { oneOf, suggested } from './options.ts';

function draw(view: BattleView, reader: Reader, page = 0): Screen {
  return 'draft' in view ? draftScreen(view, reader, page) : classicScreen(view, reader, 'moves');
}

function draft(visit: Visit, press: Press, action?: DraftAction, page = press.argument): Promise<Answer> {
  return show(visit, pressDraft(visit, press, action), (view, reader) => draw(view, reader, Number(page)));
}

export const battleCommand: Command<VerbOf<'battle'>> = {
  definition: playerCommand('battle', 'battle.command')
    .addStringOption(suggested('team', 'battle.option.team').setMaxLength(300))
    .addStringOption(oneOf('deal', 'battle.option.deal', DEALS, (deal) => `battle.deal.${deal}`)),

  audience: 'play',
  run(visit, options) {
    const deal = DEALS.find((one) => one === options.getString('deal')) ?? null;
    return show(visit, openBattle(visit, options.getString('team'), deal), draw);
  },

  async suggest(visit, options) {
    const reader = readerFor(visit);
    return suggestTeams(visit.game.content, options.getFocused(), visit.language).map((team) =>
      teamChoice(reader, team),
    );
  },

  presses: {
    ...battlePresses(pressClassic, classicScreen),
    open: (visit) => show(visit, openBattle(visit, null, null), draw),
    rules: async (visit) => privately(typeCycleScreen(visit.game.catalog, readerFor(visit))),
    hint: (visit, press) => show(visit, askForHint(visit, press), draw),
    page: (visit, press) => draft(visit, press),
    jump: (visit, press) => draft(visit, press, undefined, press.values[0]),
    pick: (visit, press) => draft(visit, press, { kind: 'pick', numbers: press.values.map(Number) }),
    async 'ask-names'(visit, press) {
      const view = await pressDraft(visit, press);
      if (isRefused(view)) return refuse(visit, view);
      const reader = readerFor(visit);
      return 'draft' in view ? { modal: namesForm(view, reader) } : here(redrawable(view, reader, draw));
    },
    'set-names': (visit, press) => draft(visit, press, { kind: 'set-names', text: press.fields.names ?? '' }),
    undo: (visit, press) => draft(visit, press, { kind: 'undo' }),
    fill: (visit, press) => draft(visit, press, { kind: 'fill' }),
  },
};
