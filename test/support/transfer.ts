import { button } from './player.ts';

/** Transfers one Pokémon by `species` and `cp`, and says yes if asked, as one with five or fewer always is. */
export async function transferOne(player, options) {
  const answer = await player.command('transfer', options);
  return button(answer.message, 'Transfer it') ? player.press(answer.message, 'Transfer it') : answer;
}
