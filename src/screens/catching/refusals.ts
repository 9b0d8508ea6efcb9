import type { CatchingRefusal } from '../../engine/catching/refusals.ts';
import type { Explanations } from '../explanation.ts';
import { oneOf } from '../legacy.ts';
import { bold, fromNow } from '../text.ts';

export const catchingRefusals: Explanations<CatchingRefusal> = {
  cooldown(refusal) {
    return { words: `The grass is still settling. Search again ${fromNow(refusal.until)}.`, next: 'search' };
  },
  'unknown-region'(refusal) {
    return { words: `There is no region called ${bold(refusal.typed)}. Try ${oneOf(refusal.suggestions.map(bold))}.` };
  },
  'region-locked'(refusal) {
    return {
      words: `${bold(refusal.name)} opens once you have caught ${refusal.needed} species. You have ${refusal.caught}.`,
      next: 'search',
    };
  },
};
