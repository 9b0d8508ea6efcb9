// Whole moves, made as a player makes them: by reading the screen.

import { catalog as catalogInPlay } from './content.ts';
import { button, buttons, selects, text } from './player.ts';
import { inPacksWords } from './stand-ins.ts';

export const guesses = (message) => buttons(message).filter(({ label }) => /^#\d+$/.test(label));
export const numberOn = ({ label }) => Number(label.slice(1));

/** The button with the number of the Pokémon that the message names. */
export function rightGuess(message, catalog = catalogInPlay) {
  const shown = text(message).replace(/[\\\u200b]/g, '');
  return guesses(message).find((guess) => shown.includes(` ${catalog.byNumber.get(numberOn(guess)).name} appeared`));
}

export const wrongGuess = (message, catalog) =>
  guesses(message).find((guess) => guess.label !== rightGuess(message, catalog).label);

/** Searches and answers rightly. Gives the last outcome, with the species' `number`. */
export async function catchOne(player, catalog) {
  const { message } = await player.command('search');
  const answer = rightGuess(message, catalog);
  return { ...(await player.press(message, answer)), number: numberOn(answer) };
}

/** Chooses the first option whose label matches, in the first menu that has one. */
export function pickOption(player, message, label, placeholder = /./) {
  for (const select of selects(message).filter((one) => placeholder.test(one.placeholder))) {
    const option = select.options?.find((one) => inPacksWords(label).test(one.label));
    if (option) return player.choose(message, [option.value], select);
  }
  throw new Error(`No menu offers ${label} on:\n${text(message)}`);
}

/** Adds some of the player's Pokémon to a trade that they have joined. */
export function offer(player, message, ...pokemonIds) {
  const own = selects(message).find(({ custom_id }) => custom_id.startsWith(`1:trade:mon:${player.id}:`));
  return player.choose(
    message,
    pokemonIds.map((id) => `add:${id}`),
    own,
  );
}

/** Opens a trade that both have joined, and gives its message. */
export async function openTradeWith(host, invited) {
  const { message } = await host.command('trade', { trainer: invited });
  return (await invited.press(message, 'Join')).message;
}

/** Opens a trade in which `giver` offers one Pokémon and accepts. The message then waits for `taker` to press Accept. */
export async function offerGift(giver, taker, pokemonId) {
  const opened = await giver.command('trade', { trainer: taker });
  const offered = await offer(giver, opened.message, pokemonId);
  return giver.press(offered.message, 'Accept');
}

/** Only attacks, taking the first replacement, until the battle is over. */
export async function attackToTheEnd(player, first) {
  let message = first;
  while (button(message, 'Forfeit')) {
    const outcome = button(message, 'Attack')
      ? await player.press(message, 'Attack')
      : await pickOption(player, message, /./);
    message = outcome.message;
  }
  return message;
}

/** Presses these buttons in turn, each on the screen that the last one drew. Gives the last screen. */
export async function pressAll(player, first, ...labels) {
  let message = first;
  for (const label of labels) ({ message } = await player.press(message, label));
  return message;
}

/** Asks to delete the player's account, confirms, and gives the last screen. */
export async function deleteAccount(player) {
  const { message: question } = await player.command('account delete');
  return pressAll(player, question, 'Delete everything');
}
