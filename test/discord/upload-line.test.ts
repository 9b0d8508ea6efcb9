import { expect, onTestFinished, test, vi } from 'vitest';
import { createUploadLine } from '../../src/discord/upload-line.ts';

test('an upload that hangs makes the line slow, unless a later one has been quick', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const line = createUploadLine(1500);
  const hanging = new Promise(() => {});
  line.timed(hanging);
  vi.advanceTimersByTime(1000);
  line.timed(hanging);
  vi.advanceTimersByTime(600);
  expect(line.isSlow()).toBe(true);

  await line.timed(Promise.resolve());
  vi.advanceTimersByTime(1500);
  expect(line.isSlow()).toBe(false);
});
