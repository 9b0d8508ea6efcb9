import { type Command, playerCommand, show } from '../src/discord/command.ts';
import { challengeGym, type GymView, pressGym, visitGym } from '../src/game/battle/gym.ts';
import { gymScreen } from '../src/screens/battle/gym.ts';
import { battlePresses } from './battle-presses.ts';

export const gymCommand: Command = {
  definition: playerCommand('gym', 'Take your team against eight leaders and the champion'),
  run: (visit) => show(visit, visitGym(visit), gymScreen),
  presses: {
    ...battlePresses<GymView>(pressGym, gymScreen),
    open: (visit) => show(visit, visitGym(visit), gymScreen),
    visit: (visit, { values: [index] }) => show(visit, visitGym(visit, Number(index)), gymScreen),
    challenge: (visit, { argument }) => show(visit, challengeGym(visit, Number(argument)), gymScreen),
  },
};
