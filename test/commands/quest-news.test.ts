import { expect, test } from 'vitest';
import { DAY, dayOf } from '../../src/engine/calendar.ts';
import { challenge, KANTO_WINNERS } from '../support/leagues.ts';
import { attackToTheEnd, pressAll } from '../support/moves.ts';
import { text } from '../support/player.ts';
import { questsOn } from '../support/progress.ts';
import { withBox } from '../support/table.ts';
import { perish, setOut } from '../support/trail.ts';

const open = async (ash, command) => (await ash.command(command)).message;

async function battle({ ash }) {
  return attackToTheEnd(ash, await pressAll(ash, await open(ash, 'battle'), 'Random team'));
}

async function gym({ ash }) {
  return challenge(ash, await open(ash, 'gym'));
}

async function daily({ ash }) {
  return attackToTheEnd(ash, await open(ash, 'daily'));
}

async function trail({ table, ash }) {
  await setOut(ash);
  return perish(table, ash);
}

/** Waits for a day on which the trainer has this quest. */
async function withQuest(deed, reached) {
  const { table, ash } = await withBox(...KANTO_WINNERS);
  const questsToday = () => questsOn({ day: 0, reached }, dayOf(table.world.now()));
  while (!questsToday().some((quest) => quest.deed === deed)) table.world.pass(DAY);
  await table.as(ash, async ({ trainer }) => {
    trainer.quests = { day: 0, progress: {}, claimed: [], reached };
    trainer.daily.solved = 7;
  });
  return { table, ash };
}

test.each([
  ['battle', 0, battle],
  ['gym', 0, gym],
  ['gym-win', 1, gym],
  ['daily', 0, daily],
  ['trail', 2, trail],
])('the result that finishes a %s quest says so', async (deed, rank, playOut) => {
  expect(text(await playOut(await withQuest(deed, rank)))).toContain('A quest is done');
});

test('a result that finishes no quest does not', async () => {
  const scene = await withQuest('gym', 0);
  await gym(scene);
  expect(text(await gym(scene))).not.toContain('A quest is done');
});
