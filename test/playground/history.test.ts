import { expect, test } from 'vitest';
import { latestOfEachChannel } from '../../src/playground/history.ts';
import { blankMessage, createMessageStore } from '../../src/playground/stand-in/messages.ts';

test("a busy channel pushes out its own oldest messages, and no other channel's", () => {
  const quiet = blankMessage({ channelId: 'dm' });
  const busy = Array.from({ length: 300 }, () => blankMessage({ channelId: 'general' }));
  const store = createMessageStore(250);
  for (const message of [quiet, ...busy]) store.put(message);
  expect(store.all()).toEqual([quiet, ...busy.slice(50)]);
  expect(latestOfEachChannel(store.all())).toEqual([quiet, ...busy.slice(100)]);
});
