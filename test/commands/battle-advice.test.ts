import { ButtonStyle } from 'discord.js';
import { expect, test } from 'vitest';
import { pickOption, pressAll } from '../support/moves.ts';
import { button, buttons, text } from '../support/player.ts';
import { openTable } from '../support/table.ts';

/** The CPU can only draw Fire types, and only the last of the player's team beats those. */
const species = [
  ...[...'ABCD'].map((name, at) => `${at + 1},Plain ${name},Normal,Fairy`),
  '5,Splash,Water,Fire',
  ...[...'FGHIJ'].map((name, at) => `${at + 6},Ember ${name},Fire,Ice`),
].join('\n');

async function firstRound() {
  const table = await openTable({ species });
  const ash = table.player();
  return { ash, message: (await ash.command('battle', { team: '1,2,3,4,5' })).message };
}

const mainMoves = (message) =>
  buttons(message).flatMap(({ style, label }) => (style === ButtonStyle.Primary ? label : []));

test('the first round says in words how to win, and points to the swap', async () => {
  const { ash, message } = await firstRound();
  for (const words of ['Normal, beats Fairy', 'Swapping is free', 'not the gyms’ chart', '**Splash** beats Fire']) {
    expect(text(message)).toContain(words);
  }
  expect(mainMoves(message)).toEqual(['Swap']);
  const swapped = (await pickOption(ash, await pressAll(ash, message, 'Swap'), /Splash/)).message;
  expect(text(swapped)).not.toContain('Swapping is free');
  expect(mainMoves(swapped)).toEqual(['Fight on']);
});

test('Fight on stops when a Pokémon faints, and names the one that it would send next', async () => {
  const { ash, message } = await firstRound();
  const stopped = await pressAll(ash, message, 'Fight on');
  expect(text(stopped)).toMatch(/Round 4.*Plain A fainted.*Choose your next Pokémon.*sends out \*\*Splash/s);
});

test('a loss says who should have fought whom', async () => {
  const ash = (await openTable()).player();
  let shown = (await ash.command('battle', { team: '740, 662, 823, 847, 851' })).message;
  while (button(shown, 'Fight on')) shown = await pressAll(ash, shown, 'Fight on');
  expect(text(shown)).toMatch(/CPU won.*slipped away.*round 6.*sending \*\*Barraskewda\*\* against \*\*Slugma/s);
});
