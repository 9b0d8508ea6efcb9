import { expect, test } from 'vitest';
import { text } from '../../support/player.ts';
import { openTable } from '../../support/table.ts';
import { perish, setOut } from '../../support/trail.ts';

test("a leader whose names are hidden gets the theme's own epitaph", async () => {
  const table = await openTable();
  const [manager, ash] = [table.player({ manager: true }), table.player()];
  await manager.command('mod names', { member: ash, show: false });
  await setOut(ash);
  expect(text(await perish(table, ash))).toContain('Not very effective.');
});
