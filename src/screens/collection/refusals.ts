import { BOX_LIMIT, TEAM_SIZE } from '../../engine/collection/pokemon.ts';
import type { CollectionRefusal } from '../../engine/collection/refusals.ts';
import type { Explanations } from '../explanation.ts';
import { candies, figure, oneOf } from '../legacy.ts';
import { bold, plain } from '../text.ts';

export const collectionRefusals: Explanations<CollectionRefusal> = {
  'box-full'() {
    return { words: `Your box is full at ${figure(BOX_LIMIT)} Pokémon. Transfer some to make room.`, next: 'caught' };
  },
  gone() {
    return { words: 'That Pokémon is no longer in your box.', next: 'caught' };
  },
  'no-pokemon'() {
    return { words: 'You have no Pokémon yet. Go and find one!', next: 'search' };
  },
  'cannot-evolve'() {
    return { words: 'This Pokémon cannot evolve that way.' };
  },
  'fully-powered'() {
    return { words: 'This Pokémon cannot be powered up any further.' };
  },
  'team-full'() {
    return { words: `A team has room for ${TEAM_SIZE}. Take one out first.` };
  },
  'unknown-type'(refusal) {
    if (refusal.suggestions.length === 0) return { words: "This bot's species have no types. Leave that option out." };
    return { words: `There is no type called ${bold(refusal.typed)}. Try ${oneOf(refusal.suggestions.map(bold))}.` };
  },
  'never-seen'(refusal) {
    return { words: `You have never seen ${bold(refusal.name)}. Keep searching!`, next: 'search' };
  },
  'none-held'(refusal) {
    return { words: `${bold(refusal.name)} is in your Pokédex, but you hold none right now.`, next: 'caught' };
  },
  'too-few-candies'(refusal) {
    return {
      words: `That takes ${candies(refusal.needed, plain(refusal.name))}, and you have ${refusal.held}. Catch or transfer more of them.`,
      next: 'search',
    };
  },
  'nickname-too-long'(refusal) {
    return { words: `A nickname can have up to ${refusal.most} characters. Try a shorter one.` };
  },
};
