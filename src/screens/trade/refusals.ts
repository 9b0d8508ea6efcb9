import type { TradeRefusal } from '../../engine/trade/refusals.ts';
import type { Explanations } from '../explanation.ts';
import { figure } from '../legacy.ts';
import { bold } from '../text.ts';

export const tradeRefusals: Explanations<TradeRefusal> = {
  'empty-offer'() {
    return { words: 'Nothing is on offer yet. Add a Pokémon or some candy first.' };
  },
  'partner-left'() {
    return { words: 'This is off: one of you deleted their account, or it lapsed long ago. Nothing changed hands.' };
  },
  'their-box-full'(refusal) {
    return { words: `${bold(refusal.name)} has a full box. They need to transfer some Pokémon first.` };
  },
  'offer-full'(refusal) {
    return { words: `An offer has room for ${refusal.most} of those. Take one back first.` };
  },
  'bad-amount'(refusal) {
    return { words: `Give a whole number from 0 to ${figure(refusal.most)}, which is how many you have.` };
  },
};
