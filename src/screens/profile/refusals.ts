import type { ProfileRefusal } from '../../engine/profile/refusals.ts';
import type { Explanations } from '../explanation.ts';

export const profileRefusals: Explanations<ProfileRefusal> = {
  'nobody-to-reward'() {
    return { words: 'Catch a Pokémon first, so that there is someone to give the candy to.', next: 'search' };
  },
};
