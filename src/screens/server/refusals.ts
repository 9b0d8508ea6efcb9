import type { ServerRefusal } from '../../engine/server/refusals.ts';
import type { Explanations } from '../explanation.ts';

export const serverRefusals: Explanations<ServerRefusal> = {
  'servers-only'() {
    return { words: 'This works in a server. Try it in one of your channels.' };
  },
  'managers-only'() {
    return { words: 'Only members with the **Manage Server** permission can see or change these settings.' };
  },
  'already-guessed'() {
    return { words: 'You have had your one guess at this Pokémon.', next: 'search' };
  },
  'spawn-taken'() {
    return { words: 'Too late: that one is gone. There are more in the grass.', next: 'search' };
  },
};
