// Round trips to PostgreSQL, counted on the wire. They are the same on any machine, and at any distance.
import { beforeAll, expect, it } from 'vitest';
import { COUNTED_MOVES, startDistantBot, tripsOf } from './distance.ts';
import { usePostgres } from './server.ts';

const server = usePostgres();
let bot;

beforeAll(async () => {
  bot = await startDistantBot(await server.newUrl(), 0, 30);
  return bot.stop;
});

it.each(COUNTED_MOVES)('$name takes at most $most round trips', async (move) => {
  const trips = await tripsOf(bot, move);
  expect(trips).toBeGreaterThan(0);
  expect(trips).toBeLessThanOrEqual(move.most);
});
