import { expect, test } from 'vitest';
import { text } from '../support/player.ts';
import { openTable } from '../support/table.ts';

test('of a team, only its owner, admins and developers are hosts', async () => {
  // The first is the team's owner, who is a host whatever role Discord reports.
  const roles = ['read_only', 'admin', 'developer', 'read_only', 'a_future_role'];
  const team = roles.map((role, at) => ({ id: `10000000000000090${at}`, accepted: true, role }));
  const table = await openTable({ standIn: { ownership: { team } } });
  const isHost = async ({ id }) => {
    const { message } = await table.player({ id, place: 'dm' }).command('host log');
    return !text(message).includes('Only the people who run this bot');
  };
  expect(await Promise.all(team.map(isHost))).toEqual([true, true, true, false, false]);
  expect([...table.game.hostIds]).toEqual(team.slice(0, 3).map(({ id }) => id));
});
