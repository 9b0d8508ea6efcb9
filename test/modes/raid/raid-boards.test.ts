import { expect, test } from 'vitest';
import { DAY } from '../../../src/engine/calendar.ts';
import { text } from '../../support/player.ts';
import { winRaid } from '../../support/raids.ts';
import { withPair } from '../../support/table.ts';

test("a collected raid counts once on both boards, and leaves the week's after a week", async () => {
  const team = [{ number: 6, cp: 2000 }];
  const { table, ash, misty } = await withPair(team, team);
  const won = await winRaid(table, [ash, misty]);
  await Promise.all([ash, ash].map((player) => player.press(won, 'Collect reward')));
  const shown = async (board) => text((await misty.command('leaderboard', { board })).message);
  for (const board of ['raids', 'week-raids']) expect(await shown(board)).toContain('🥇 Ash · 1 won\n\nWin a');
  table.world.pass(7 * DAY);
  expect(await shown('raids')).toContain('Ash · 1 won');
  expect(await shown('week-raids')).toContain('Nobody');
});
