import { expect, test } from 'vitest';
import { openTable } from '../support/table.ts';

const hasWords = (text) => /\p{Script=Latin}{2,}/u.test(text);

test('every description and choice of a command is a message', async () => {
  const { discord } = await openTable({ translatesCommands: true });
  function untranslated({ name, description_localizations, options = [], choices = [] }) {
    const own = description_localizations.ko ? [] : [name];
    const inChoices = choices.filter((one) => !one.name_localizations.ko && hasWords(one.name));
    return [...own, ...inChoices.map((one) => one.name), ...options.flatMap(untranslated)];
  }
  expect(discord.commands.flatMap(untranslated)).toEqual([]);
});
