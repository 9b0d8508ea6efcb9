import { expect, test } from 'vitest';
import { damage } from '../support/damage.ts';
import { text } from '../support/player.ts';
import { rowsOf } from '../support/rows.ts';
import { openTable } from '../support/table.ts';

test('a trainer whose own record cannot be read is told what is left, can export it, and can delete it', async () => {
  const table = await openTable({ expectErrors: true });
  const ash = table.player({ name: 'Ash' });
  await table.give(ash, ...Array(60).fill({ number: 16 }), { number: 150 });
  await damage(table, `trainer:${ash.id}`);

  const { message: exported } = await ash.command('account export');
  const save = JSON.parse(exported.files[0].data);
  expect(text(exported)).toContain('Part of it is damaged');
  expect(save).toMatchObject({ trainer: null, unreadable: [`trainer:${ash.id}`] });
  expect(save.pokemon).toHaveLength(61);
  expect(save.pokedex.map(({ number }) => number)).toEqual([16, 150]);

  const { message: question } = await ash.command('account delete');
  expect(text(question)).toContain('**61 Pokémon**, your Pokédex of 2 species');
  const { message: done } = await ash.press(question, 'Delete everything');
  expect(text(done)).toContain('Your account is deleted');
  expect(await rowsOf(table.databasePath)).toEqual([]);
});
