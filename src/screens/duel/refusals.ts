import type { DuelRefusal } from '../../engine/duel/refusals.ts';
import type { Explanations } from '../explanation.ts';
import { bold, fromNow } from '../text.ts';

export const duelRefusals: Explanations<DuelRefusal> = {
  'already-chosen'() {
    return { words: 'The duel is waiting for your opponent, not for you.' };
  },
  'choose-first'() {
    return { words: 'Make your own choice first. Then your opponent is on the clock.' };
  },
  'they-have-no-team'(refusal) {
    return { words: `${bold(refusal.name)} has no Pokémon to fight with yet. They can catch one with \`/search\`.` };
  },
  'duel-elsewhere'(refusal) {
    return {
      words: `This duel is in <#${refusal.channelId}>, where your opponent can see it. Play it there, or leave it from here.`,
    };
  },
  'too-early'(refusal) {
    return { words: `Your opponent still has time. You can claim the win ${fromNow(refusal.until)}.` };
  },
};
