import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createQueue } from '../../src/discord/queue.ts';

test("work that frees its slot, as a raid's move does, still counts against its user's share", async () => {
  const queue = createQueue({ running: 1, waiting: 50, longestWaitMs: 60_000 });
  let finish;
  const finished = new Promise((resolve) => {
    finish = resolve;
  });
  let begun = 0;
  async function waitForTheRaid(freeSlot) {
    begun++;
    freeSlot();
    await finished;
  }
  const presses = Array.from({ length: 20 }, () => queue.run('ash', waitForTheRaid));
  await setImmediate();
  expect(begun).toBe(3);
  expect(await queue.run('misty', async () => 'played')).toBe('played');
  finish();
  await Promise.all(presses);
  expect(begun).toBe(20);
});
