import { expect, test, vi } from 'vitest';
import { readMessages } from '../../src/words/messages.ts';
import { catchOne } from '../support/moves.ts';
import { openTable } from '../support/table.ts';

vi.mock('../../src/words/messages.ts', { spy: true });

test('a language is loaded when somebody first plays in it, and only then', async () => {
  const table = await openTable();
  // Registration has read every language's descriptions, and let them go.
  readMessages.mockClear();
  await catchOne(table.player());
  for (const command of ['search', 'help']) await table.player({ locale: 'fr' }).command(command);
  expect(readMessages.mock.calls).toEqual([['fr']]);
});
