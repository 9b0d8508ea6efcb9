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

const shared = { ...patience, experimental: { fsModuleCache: true } };

const project = (name: string, include: string[], exclude: string[] = []) => ({
  test: { ...shared, name, include, exclude, isolate: false, setupFiles: ['test/support/read-messages-once.ts'] },
});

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
      project('node', ['test/**/*.test.ts'], ['test/browser/**', 'test/postgres/**', ...mocking]),
      { test: { ...shared, name: 'node-mocking', include: mocking } },
      project('browser', ['test/browser/**/*.test.ts']),
      project('postgres', ['test/postgres/**/*.test.ts']),
    ],
  },
});
