// Tests start the bot over a thousand times. This spares each start the work that is the same in all of them.
import { vi } from 'vitest';
import { registration } from './registration.ts';

vi.mock('../../src/words/messages.ts', async (importOriginal) => {
  const original = await importOriginal();
  const read = new Map();
  function readMessages(language) {
    if (!read.has(language)) read.set(language, original.readMessages(language));
    return read.get(language);
  }
  return { ...original, readMessages };
});

vi.mock('../../src/content/files.ts', async (importOriginal) => {
  const original = await importOriginal();
  const read = new Map();
  // Every test gets the same object, so none may change it.
  function frozen(value) {
    if (typeof value === 'object' && value !== null) Object.values(value).forEach(frozen);
    return Object.freeze(value);
  }
  function readData(name, schema) {
    if (read.get(name)?.schema !== schema) read.set(name, { schema, data: frozen(original.readData(name, schema)) });
    return read.get(name).data;
  }
  return { ...original, readData };
});

vi.mock('../../src/discord/localized.ts', async (importOriginal) => {
  const original = await importOriginal();
  function localized(words, definitions) {
    return original.localized(registration.isTranslated ? words : { ...words, languages: [] }, definitions);
  }
  return { localized };
});
