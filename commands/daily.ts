import { type Command, playerCommand, show } from '../src/discord/command.ts';
import { type DailyView, openDaily, practiseDaily, pressDaily, shareDaily } from '../src/game/battle/daily.ts';
import { dailyScreen, sharedScreen } from '../src/screens/battle/daily.ts';
import { battlePresses } from './battle-presses.ts';

export const dailyCommand: Command = {
  definition: playerCommand('daily', "Today's battle puzzle: the same for everyone, and one attempt counts"),
  audience: 'private',
  run: (visit) => show(visit, openDaily(visit), dailyScreen),
  presses: {
    ...battlePresses<DailyView>(pressDaily, dailyScreen),
    open: (visit) => show(visit, openDaily(visit), dailyScreen, 'private'),
    practise: (visit) => show(visit, practiseDaily(visit), dailyScreen),
    share: (visit) => show(visit, shareDaily(visit), (view) => sharedScreen(view, visit.user.name), 'public'),
  },
};
