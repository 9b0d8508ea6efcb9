import type { Command } from '../src/discord/command.ts';
import { legacyCommand, legacyShow } from '../src/discord/legacy.ts';
import { challengeGym, type GymView, pressGym, visitGym } from '../src/game/battle/gym.ts';
import { gymScreen } from '../src/screens/battle/gym.ts';
import type { VerbOf } from '../src/screens/verbs.ts';
import { battlePresses } from './battle-presses.ts';

export const gymCommand: Command<VerbOf<'gym'>> = {
  definition: legacyCommand('gym', 'Take your team against eight leaders and the champion'),
  run: (visit) => legacyShow(visit, visitGym(visit), gymScreen),
  presses: {
    ...battlePresses<GymView>(pressGym, gymScreen),
    open: (visit) => legacyShow(visit, visitGym(visit), gymScreen),
    visit: (visit, { values: [index] }) => legacyShow(visit, visitGym(visit, Number(index)), gymScreen),
    challenge: (visit, { argument }) => legacyShow(visit, challengeGym(visit, Number(argument)), gymScreen),
  },
};
