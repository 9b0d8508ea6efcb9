import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { packageRoot } from '../../src/content/files.ts';
import { canDecode, readArtwork } from '../../src/pictures/decoder.ts';

vi.mock('node:child_process', { spy: true });

const EMBIT = join(packageRoot, 'data', 'example', 'pictures', 'embit.png');
const newestDecoder = () => vi.mocked(fork).mock.results.at(-1).value;

test('a decoder that is killed is not taken for a damaged picture, and the next picture gets a new one', async () => {
  const check = canDecode(EMBIT);
  await vi.waitFor(() => expect(fork).toHaveBeenCalled(), { interval: 1 });
  newestDecoder().kill('SIGKILL');
  await expect(check).rejects.toThrow(/stopped at .*embit\.png \(SIGKILL\)/);
  expect(await canDecode(EMBIT)).toBe(true);
  expect(await canDecode(join(packageRoot, 'package.json'))).toBe(false);
  expect(fork).toHaveBeenCalledTimes(2);
});

test('an idle decoder ends', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  expect((await readArtwork(EMBIT)).isPixelArt).toBe(true);
  const ended = once(newestDecoder(), 'exit');
  vi.advanceTimersByTime(30_000);
  expect(await ended).toEqual([null, 'SIGTERM']);
});
