import type { TransferRefusal } from '../../engine/transfer/refusals.ts';
import type { Explanations } from '../explanation.ts';
import { allOf } from '../legacy.ts';
import { bold } from '../text.ts';

export const transferRefusals: Explanations<TransferRefusal> = {
  'nothing-to-send'() {
    return {
      words: 'There is nothing to transfer there. Favourites, shinies and team members are never sent in bulk.',
      next: 'caught',
    };
  },
  'no-such-cp'(refusal) {
    const yours = `Your nearest: CP ${allOf(refusal.held.map(String))}.`;
    return {
      words: `You have no ${refusal.name ? bold(refusal.name) : 'Pokémon'} with CP ${refusal.cp}. ${yours}`,
      next: 'transfer',
    };
  },
};
