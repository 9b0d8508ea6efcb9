import type { Command } from '../src/discord/command.ts';
import { legacyCommand, legacyShow } from '../src/discord/legacy.ts';
import { type DailyView, openDaily, practiseDaily, pressDaily, shareDaily } from '../src/game/battle/daily.ts';
import { dailyScreen, sharedScreen } from '../src/screens/battle/daily.ts';
import type { VerbOf } from '../src/screens/verbs.ts';
import { battlePresses } from './battle-presses.ts';

export const dailyCommand: Command<VerbOf<'daily'>> = {
  definition: legacyCommand('daily', "Today's battle puzzle: the same for everyone, and one attempt counts"),
  audience: 'private',
  run: (visit) => legacyShow(visit, openDaily(visit), dailyScreen),
  presses: {
    ...battlePresses<DailyView>(pressDaily, dailyScreen),
    open: (visit) => legacyShow(visit, openDaily(visit), dailyScreen, 'private'),
    practise: (visit) => legacyShow(visit, practiseDaily(visit), dailyScreen),
    share: (visit) => legacyShow(visit, shareDaily(visit), (view) => sharedScreen(view, visit.user.name), 'public'),
  },
};
