import { type Command, type Press, sharedReaderFor, show } from '../src/discord/command.ts';
import { playerCommand } from '../src/discord/definition.ts';
import { openDaily, type PuzzlePrompt, practiseDaily, pressDaily, shareDaily } from '../src/modes/daily/moves/daily.ts';
import { dailyScreen, sharedScreen } from '../src/modes/daily/screens/daily.ts';
import type { VerbOf } from '../src/screens/verbs.ts';
import { battlePresses } from './battle-presses.ts';

function puzzleOf({ activity, argument }: Press): PuzzlePrompt {
  return { battleId: activity, day: argument === '' ? undefined : Number(argument) };
}

export const dailyCommand: Command<VerbOf<'daily'>> = {
  definition: playerCommand('daily', 'daily.command'),
  audience: 'private',
  run: (visit) => show(visit, openDaily(visit), dailyScreen),
  presses: {
    ...battlePresses(pressDaily, dailyScreen),
    open: (visit) => show(visit, openDaily(visit), dailyScreen, 'private'),
    practise: (visit, press) => show(visit, practiseDaily(visit, puzzleOf(press)), dailyScreen),
    share(visit, press) {
      const shared = shareDaily(visit, puzzleOf(press));
      return show(visit, shared, (view) => sharedScreen(view, sharedReaderFor(visit), visit.user.name), 'public');
    },
  },
};
