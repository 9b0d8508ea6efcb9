import { editEntry } from '../../src/game/collection/dex.ts';
import { stageWild } from '../support/encounters.ts';
import { rightGuess, wrongGuess } from '../support/moves.ts';
import { speciesFor, withStandIn } from '../support/stand-ins.ts';

/** A trainer on a streak who hunts number 1, among a page of shinies and paused hunts. */
async function hunter(table) {
  const player = table.player();
  const numbers = Array.from({ length: 28 }, (_, at) => at + 1);
  await table.give(
    player,
    ...numbers.map((number) => ({ number, candies: 40, ...(number % 3 !== 1 && { shiny: true }) })),
  );
  await table.as(player, async (turn) => {
    Object.assign(turn.trainer, { streak: 11, guesses: 99, bestCp: 1 });
    for (const number of [1, 4, 5, 13])
      Object.assign(await editEntry(turn, speciesFor(number)), { hunted: 11 + number });
  });
  return { player, message: (await player.command('track', { species: '1' })).message };
}

function answered(wanted, encounter, guess) {
  return async (table) => {
    const { player } = await hunter(table);
    const wild = await stageWild(table, player, withStandIn(wanted), encounter);
    return { player, message: (await player.press(wild, guess(wild))).message };
  };
}

export const scenes = {
  'a shiny hunt': hunter,
  'a catch in a hunt': answered({ number: 1 }, { tracked: true }, rightGuess),
  'the end of a hunt': answered({ number: 1, shiny: true }, { tracked: true }, rightGuess),
  'something new escapes': answered({ number: 131 }, { novel: 'species' }, wrongGuess),
  async 'a full page of shinies'(table) {
    const { player } = await hunter(table);
    return { player, message: (await player.command('pokedex', { order: 'shiny' })).message };
  },
};
