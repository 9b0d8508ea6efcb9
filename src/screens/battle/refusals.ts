import type { BattleRefusal } from '../../engine/battle/refusals.ts';
import { TEAM_SIZE } from '../../engine/collection/pokemon.ts';
import type { Explanations } from '../explanation.ts';
import { bold } from '../text.ts';

export const battleRefusals: Explanations<BattleRefusal> = {
  'no-team'() {
    return { words: 'You need at least one Pokémon of your own to fight with. Go and find one!', next: 'search' };
  },
  'gym-locked'() {
    return { words: 'Beat the leaders before this one first.', next: 'gym' };
  },
  'no-puzzle'() {
    return {
      words: "This bot's species make no fair puzzle: too few have types that matter. Ask its owner to add some.",
    };
  },
  'wrong-team-size'(refusal) {
    return {
      words: `A team is ${TEAM_SIZE} names or numbers with commas between, such as \`1, 4, 7, Pikachu, Eevee\`. You gave ${refusal.given}.`,
      next: 'battle',
    };
  },
  'drafted-twice'(refusal) {
    return { words: `${bold(refusal.name)} can be drafted only once. Choose five different species.` };
  },
};
