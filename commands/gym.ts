import { type Command, privately, readerFor, show } from '../src/discord/command.ts';
import { playerCommand } from '../src/discord/definition.ts';
import { challengeGym, type GymFight, pressGym, visitGym } from '../src/game/battle/gym.ts';
import { gymRulesScreen, gymScreen } from '../src/screens/battle/gym.ts';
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
    visit: (visit, { values: [index] }) => show(visit, visitGym(visit, Number(index)), gymScreen),
    lobby: (visit, { argument }) => show(visit, visitGym(visit, Number(argument)), gymScreen),
    best: (visit, { argument }) => show(visit, visitGym(visit, Number(argument), 'best'), gymScreen),
    challenge: (visit, { argument }) => show(visit, challengeGym(visit, Number(argument)), gymScreen),
    'challenge-best': (visit, { argument }) => show(visit, challengeGym(visit, Number(argument), 'best'), gymScreen),
    'fight-on': (visit, press) =>
      show<GymFight>(visit, pressGym(visit, { ...press, move: { kind: 'fight-on' } }), gymScreen),
  },
};
