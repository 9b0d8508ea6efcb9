import { expect, test } from 'vitest';
import { dayOf } from '../../src/engine/calendar.ts';
import { countServerUsage, readServerUsage, saveServerUsage } from '../../src/game/usage/server-usage.ts';
import { crowdedGame } from './crowded-game.ts';

test("a server's released record keeps its players, moves and channels, and is added to", async () => {
  const { game, rows } = crowdedGame();
  const days = [{ day: dayOf(game.now()), players: '10003', moves: { search: 9 } }];
  rows.set('activity:1', JSON.stringify({ v: 1, value: { days, channels: ['5'] } }));
  countServerUsage(game, { serverId: '1', channelId: '6' }, 'ash', 'boss');
  countServerUsage(game, { serverId: '1', channelId: '7' }, 'ash', 'search');
  await saveServerUsage(game);
  const usage = await readServerUsage(game, '1');
  expect(usage.days[0]).toMatchObject({ trainers: 3, moves: { search: 10, raid: 1 } });
  expect(usage.channels).toEqual(['5', '6']);
});
