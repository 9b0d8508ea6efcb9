import { expect, test } from 'vitest';
import { DAY } from '../../src/engine/calendar.ts';
import { catchOne } from '../support/moves.ts';
import { text } from '../support/player.ts';
import { withBox } from '../support/table.ts';

test("a finished quest is claimed once, pays the lead's candy, and is gone the next day", async () => {
  const { table, ash } = await withBox({ number: 905, cp: 3000 });
  for (let catches = 0; catches < 5; catches++) await catchOne(ash);
  const { message } = await ash.command('profile');
  await Promise.all([1, 2].map(() => ash.press(message, 'Claim 2 candies')));
  expect((await table.save(ash)).pokedex.at(-1)).toMatchObject({ number: 905, candies: 2 });
  table.world.pass(DAY);
  expect(text((await ash.command('profile')).message).match(/\(0\/\d\)/g)).toHaveLength(3);
});
