import { newAchievementLog } from '../../../src/engine/goals/achievements.ts';
import { achievementLogs } from '../../../src/store/records/goals.ts';
import { rightGuess } from '../../support/moves.ts';
import { ACHIEVEMENTS } from '../../support/progress.ts';

const LONG_NAME = 'Professor Maximiliana Wintergrün';

/** Two trainers with long records. The other has caught the species with the longest names. */
async function twoTrainers(table) {
  const [player, other] = [table.player(), table.player({ name: LONG_NAME })];
  const byLength = table.game.catalog.all.toSorted((a, b) => b.name.length - a.name.length);
  await table.give(other, ...byLength.slice(0, 400).map(({ number }) => ({ number })));
  await table.give(player, ...byLength.slice(-30).map(({ number }) => ({ number })));
  const records = { catches: 12_345, bestStreak: 120, bestCp: 2999, battlesWon: 1200, trailBest: 12_000 };
  for (const one of [player, other]) await table.as(one, async ({ trainer }) => Object.assign(trainer, records));
  await table.as(other, async ({ tx, trainer }) => {
    const log = await tx.edit(achievementLogs, trainer.id, newAchievementLog);
    log.title = ACHIEVEMENTS.at(-1).id;
  });
  return { player, other };
}

async function look(table, command, options) {
  const { player, other } = await twoTrainers(table);
  return { player, message: (await player.command(command, { trainer: other, ...options })).message };
}

async function shinyCatch(table) {
  const player = table.player({ name: LONG_NAME });
  const { message } = await player.command('search');
  await table.as(player, async ({ trainer }) => Object.assign(trainer.encounter.wild, { shiny: true }));
  return { player, message: (await player.press(message, rightGuess(message))).message };
}

async function privacy(table) {
  const player = table.player();
  return { player, message: (await player.command('account privacy')).message };
}

async function pressOn(scene, label) {
  const { player, message } = await scene;
  return { player, message: (await player.press(message, label)).message };
}

export const scenes = {
  "another trainer's profile": (table) => look(table, 'profile'),
  'what they have that I lack': (table) => look(table, 'pokedex', { region: 'Galar' }),
  'what I have that they lack': (table) => pressOn(look(table, 'pokedex'), /they lack/),
  'a shiny to show off': shinyCatch,
  'a shiny posted': (table) => pressOn(shinyCatch(table), 'Show off'),
  'a profile that others see': privacy,
  'a hidden profile': (table) => pressOn(privacy(table), 'Hide it'),
};
