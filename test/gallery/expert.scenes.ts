import { catalog } from '../support/content.ts';
import { setTrackingPoints, stageWild } from '../support/encounters.ts';
import { learn } from '../support/expert.ts';
import { guesses, numberOn } from '../support/moves.ts';

const [{ name: region, species }] = catalog.regions;
const [first, ...others] = species;

/** The trainer has mastered the first region, but for its first species. */
async function facingSilhouette(table) {
  const player = table.player();
  await table.as(player, async (turn) => {
    await learn(turn, others, { mastered: true });
    await learn(turn, [first]);
    Object.assign(turn.trainer, { expert: true, streak: 49, bestStreak: 50 });
  });
  await setTrackingPoints(table, player, 1);
  await player.command('track', { species: others.at(-1).name });
  await player.command('pokedex');
  return { player, message: await stageWild(table, player, { number: first.number }, { expert: true }) };
}

async function catchFirst({ player, message }) {
  const answer = guesses(message).find((guess) => numberOn(guess) === first.number);
  return { player, message: (await player.press(message, answer)).message };
}

export const scenes = {
  async 'a silhouette'(table) {
    const { player } = await facingSilhouette(table);
    return { player, message: (await player.command('search', { expert: true, region })).message };
  },
  'a mastery that gilds a diploma, on a long streak': async (table) => catchFirst(await facingSilhouette(table)),
  async 'a gilded diploma'(table) {
    const { player, message } = await catchFirst(await facingSilhouette(table));
    return { player, message: (await player.press(message, 'Diploma')).message };
  },
  async 'a Pokedex with mastered species'(table) {
    const { player } = await facingSilhouette(table);
    return { player, message: (await player.command('pokedex')).message };
  },
  async 'the offer of expert searches'(table) {
    const player = table.player();
    await table.as(player, (turn) => learn(turn, catalog.all.slice(0, 10)));
    await player.command('track', { species: others.at(-1).name });
    return catchFirst({ player, message: await stageWild(table, player, { number: first.number }) });
  },
};
