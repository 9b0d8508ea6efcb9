import { expect, test } from 'vitest';
import { catchOne, rightGuess } from '../support/moves.ts';
import { text } from '../support/player.ts';
import { openTable } from '../support/table.ts';

async function afterSearchAgain(env) {
  const table = await openTable({ env });
  const ash = table.player();
  const caught = await catchOne(ash);
  table.world.pass(5000);
  return { table, ash, wild: (await ash.press(caught.message, 'Search again')).message };
}

test('a guess within 600 ms of the last press only shows the screen again, and a later one counts', async () => {
  const { table, ash, wild } = await afterSearchAgain({ DOUBLE_TAP_MS: '600' });
  table.world.pass(599);
  const { message, updated } = await ash.press(wild, rightGuess(wild));
  expect(updated).toBe(true);
  expect([text(message), message.components, message.files]).toEqual([text(wild), wild.components, wild.files]);
  expect((await table.save(ash)).trainer.guesses).toBe(1);
  table.world.pass(600);
  expect(text((await ash.press(wild, rightGuess(wild))).message)).toContain('You caught');
});

test('DOUBLE_TAP_MS=0 takes every press', async () => {
  const { ash, wild } = await afterSearchAgain({ DOUBLE_TAP_MS: '0' });
  expect(text((await ash.press(wild, rightGuess(wild))).message)).toContain('You caught');
});

test('a press on another message is no second tap', async () => {
  const { ash } = await afterSearchAgain({ DOUBLE_TAP_MS: '600' });
  const { message: copy } = await ash.command('search');
  expect(text((await ash.press(copy, rightGuess(copy))).message)).toContain('You caught');
});
