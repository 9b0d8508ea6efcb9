import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** These only end a test that hangs, so they leave room for a slow or busy machine. */
const patience = { testTimeout: 300_000, hookTimeout: 120_000, expect: { poll: { timeout: 30_000 } } };

const tests = join(import.meta.dirname, 'test');
/** A file that mocks a module needs its own copy of the bot. The others share one for each worker. */
const mocking = readdirSync(tests, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.test.ts') && readFileSync(join(tests, path), 'utf8').includes('vi.mock('))
  .map((path) => `test/${path.replaceAll('\\', '/')}`);

/** Two hundred presses must all be answered within Discord's three seconds, which takes a machine that is not busy. */
const crowds = ['test/**/raid-crowd.test.ts'];
const postgresCrowds = ['test/postgres/raid.test.ts'];

const common = {
  ...patience,
  experimental: { fsModuleCache: true },
  // The cores are all busy, so the engine should do little work of its own.
  execArgv: [
    // Collect garbage seldom, and keep what has been compiled.
    '--min-semi-space-size=64',
    '--max-semi-space-size=64',
    '--single-threaded-gc',
    '--no-flush-bytecode',
    // Little code runs often enough to repay optimising it.
    '--interrupt-budget=1000000',
    '--no-turbo-inlining',
    '--liftoff-only',
  ],
};

const together = (name: string, include: string[], exclude: string[] = [], setup: string[] = []) => ({
  test: {
    ...common,
    name,
    include,
    exclude,
    isolate: false,
    setupFiles: ['test/support/quick-starts.ts', ...setup],
  },
});

/** These files run last, one at a time, each in a new process. */
const alone = (name: string, include: string[]) => ({ test: { ...common, name, include, fileParallelism: false } });

/** The gallery's files are small but take longest, and would leave a core idle if they came last. */
class GalleryFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isGallery = ({ moduleId }: TestSpecification) => Number(moduleId.endsWith('-half.test.ts'));
    return (await super.sort(files)).toSorted((a, b) => isGallery(b) - isGallery(a));
  }
}

export default defineConfig({
  test: {
    // Many tests wait for a process or a timer, so one worker more than there are cores keeps them all busy.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: GalleryFirst },
    globalSetup: 'test/gallery/findings-file.ts',
    projects: [
      together(
        'node',
        ['test/**/*.test.ts'],
        ['test/browser/**', 'test/postgres/**', 'test/example/**', ...mocking, ...crowds],
      ),
      together('example', ['test/example/*.test.ts'], [], ['test/example/out-of-reach.ts']),
      { test: { ...common, name: 'node-mocking', include: mocking } },
      alone('node-alone', crowds),
      together('browser', ['test/browser/**/*.test.ts']),
      together('postgres', ['test/postgres/**/*.test.ts'], postgresCrowds),
      alone('postgres-alone', postgresCrowds),
    ],
  },
});
