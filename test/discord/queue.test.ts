import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createQueue } from '../../src/discord/queue.ts';

test("work that frees its slot, as a move that waits for a lock does, still counts against its user's share", async () => {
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

test('a crowd on one message waits in a line of its own, and all of it gets a turn', async () => {
  const queue = createQueue({ running: 4, waiting: 0, longestWaitMs: 0 });
  let finish;
  const finished = new Promise((resolve) => {
    finish = resolve;
  });
  const presses = Array.from({ length: 50 }, (_, at) => queue.run(`member ${at}`, () => finished, 'raid'));
  await setImmediate();
  expect(await queue.run('misty', async () => 'played', 'encounter')).toBe('played');
  finish('counted');
  expect(await Promise.all(presses)).toEqual(Array(50).fill('counted'));
});
