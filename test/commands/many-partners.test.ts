import { expect, test } from 'vitest';
import { DAY } from '../../src/engine/calendar.ts';
import { addPartners, crowdId, enterOnBoards, inMemory, watched } from '../support/crowds.ts';
import { text } from '../support/player.ts';
import { openTable } from '../support/table.ts';

test('a trainer with many old partners and servers trades, exports and deletes, in small commits', async () => {
  const rows = new Map();
  const { seen, database } = watched(inMemory(rows));
  const table = await openTable({ parts: { wrapDatabase: (real) => ({ ...real, ...database }) } });
  const [ash, misty] = [table.player({ name: 'Ash' }), table.player({ name: 'Misty' })];
  const servers = Array.from({ length: 100 }, (_, at) => crowdId(at));
  await table.give(ash, { number: 1 });
  addPartners(rows, ash.id, 400, table.world.now() - 30 * DAY);
  enterOnBoards(rows, ash.id, servers);

  expect(text((await ash.command('trade', { trainer: misty })).message)).toContain('would like to trade');
  expect((await table.save(ash)).trainer.leaderboardServers).toEqual([...servers, table.discord.guildId]);
  const asked = (await ash.command('account delete')).message;
  expect(text((await ash.press(asked, /Delete/)).message)).toContain('is deleted');

  expect([...rows].filter(([key, value]) => (key + value).includes(ash.id))).toEqual([]);
  expect(Math.max(...seen.commits.map(({ size }) => size))).toBeLessThan(250);
});
