import { expect, test } from 'vitest';
import { DAY } from '../../src/engine/calendar.ts';
import { parseControl } from '../../src/screens/control-id.ts';
import { missOne } from '../support/encounters.ts';
import { catchOne } from '../support/moves.ts';
import { button, buttons, text } from '../support/player.ts';
import { withBox } from '../support/table.ts';

/** Five catches in a row finish the day's first quest, whichever it is. Gives Home. */
async function finishQuest(ash) {
  for (let catches = 0; catches < 5; catches++) await catchOne(ash);
  return (await ash.command('profile')).message;
}

const leadCandy = async (table, ash) => (await table.save(ash)).pokedex.at(-1).candies;

test("a finished quest is claimed once, pays the lead's candy, and is gone the next day", async () => {
  const { table, ash } = await withBox({ number: 905, cp: 3000 });
  const home = await finishQuest(ash);
  const answers = await Promise.all([1, 2].map(() => ash.press(home, 'Claim 2 candies')));
  expect(answers.map(({ message }) => /You claimed|nothing to claim/.exec(text(message))[0]).sort()).toEqual([
    'You claimed',
    'nothing to claim',
  ]);
  expect(await leadCandy(table, ash)).toBe(2);
  table.world.pass(DAY);
  expect(text((await ash.command('profile')).message).match(/\(0\/\d\)/g)).toHaveLength(3);
});

test('Claim after midnight says why it paid nothing', async () => {
  const { table, ash } = await withBox({ number: 905, cp: 3000 });
  const home = await finishQuest(ash);
  table.world.pass(DAY);
  expect(text((await ash.press(home, /Claim/)).message)).toContain('That reward was for another day');
  expect(await leadCandy(table, ash)).toBe(0);
});

test("the first release's Claim button still pays", async () => {
  const { table, ash } = await withBox({ number: 905, cp: 3000 });
  const home = await finishQuest(ash);
  await ash.press(home, { ...button(home, /Claim/), custom_id: `1:profile:claim:${ash.id}::0:` });
  expect(await leadCandy(table, ash)).toBe(2);
});

test('quests go on after a clock that was far ahead is put back', async () => {
  const { table, ash } = await withBox({ number: 905, cp: 3000 });
  table.world.pass(400 * DAY);
  await ash.press(await finishQuest(ash), /Claim/);
  table.world.pass(-400 * DAY);
  expect(text((await ash.command('profile')).message).match(/\(0\/\d\)/g)).toHaveLength(3);
  await ash.press(await finishQuest(ash), /Claim/);
  expect(await leadCandy(table, ash)).toBe(4);
});

test('Home is one press from a result, and one more from every mode', async () => {
  const { ash } = await withBox();
  const home = (await ash.press((await catchOne(ash)).message, 'Home')).message;
  expect(text(home)).toContain('/trade or /duel');
  const reached = [];
  for (const control of buttons(home)) {
    const { message } = await ash.press(home, control);
    if (message.embeds.length > 0) reached.push(parseControl(control.custom_id).feature);
  }
  expect(reached.sort().join(' ')).toBe(
    'battle caught daily gym leaderboard pokedex profile search team trail transfer',
  );
  expect(button((await ash.in('dm').command('profile')).message, 'Leaderboard')).toBeUndefined();
});

test('Records has only what was played', async () => {
  const { ash } = await withBox();
  const records = async () => text((await ash.press((await ash.command('profile')).message, 'Records')).message);
  expect(await records()).toContain('No records yet');
  await catchOne(ash);
  await missOne(ash);
  expect(await records()).toMatch(/\n🎯 50% right in 2 guesses\n💪 Strongest catch: CP [\d,]+$/);
});
