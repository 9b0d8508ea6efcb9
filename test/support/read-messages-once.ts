// Each start of the bot reads every language to register its commands. Tests start it about a thousand times.
import { vi } from 'vitest';

vi.mock('../../src/words/messages.ts', async (importOriginal) => {
  const original = await importOriginal();
  const read = new Map();
  function readMessages(language) {
    if (!read.has(language)) read.set(language, original.readMessages(language));
    return read.get(language);
  }
  return { ...original, readMessages };
});
