import { type Command, privately, readerFor, sharedReaderFor, show } from '../src/discord/command.ts';
import { playerCommand } from '../src/discord/definition.ts';
import { challengeGym, type GymFight, pressGym, visitGym } from '../src/game/battle/gym.ts';
import { postHall, visitHall } from '../src/game/battle/hall-of-fame.ts';
import { gymRulesScreen, gymScreen } from '../src/screens/battle/gym.ts';
import { hallScreen, postedHallScreen } from '../src/screens/battle/hall-of-fame.ts';
import type { VerbOf } from '../src/screens/verbs.ts';
import { battlePresses } from './battle-presses.ts';

export const gymCommand: Command<VerbOf<'gym'>> = {
  definition: playerCommand('gym', 'gym.command'),
  audience: 'play',
  run: (visit) => show(visit, visitGym(visit), gymScreen),
  presses: {
    ...battlePresses<GymFight>(pressGym, gymScreen),
    open: (visit) => show(visit, visitGym(visit), gymScreen),
    rules: async (visit) => privately(gymRulesScreen(readerFor(visit))),
    visit: (visit, { values: [value = ''] }) => show(visit, visitGym(visit, value), gymScreen),
    lobby: (visit, { argument }) => show(visit, visitGym(visit, argument), gymScreen),
    best: (visit, { argument }) => show(visit, visitGym(visit, argument, 'best'), gymScreen),
    challenge: (visit, { argument }) => show(visit, challengeGym(visit, argument), gymScreen),
    'challenge-best': (visit, { argument }) => show(visit, challengeGym(visit, argument, 'best'), gymScreen),
    hall: (visit, { activity }) => show(visit, visitHall(visit, activity), hallScreen),
    'pick-hall': (visit, { values: [entryId = ''] }) => show(visit, visitHall(visit, entryId), hallScreen),
    'post-hall': (visit, { activity }) =>
      show(visit, postHall(visit, activity), (view) => postedHallScreen(view, sharedReaderFor(visit)), 'public'),
  },
};
