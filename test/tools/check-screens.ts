// npm run check:screens -- CHANNEL_ID [PATTERN]
// Posts the gallery's screens to a channel, and lists those that Discord refuses. They are staged on the stand-in, so
// no save is read or written.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startVitest } from 'vitest/node';
import { loadSettings } from '../../src/cli/settings.ts';
import { reasonOf } from '../../src/setup-error.ts';
import { checkScreens } from './post-screens.ts';

/** Gives the messages of the scenes whose titles match, and whether every one of those could be staged. */
async function stageScreens(pattern) {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-screens-'));
  const screensFile = join(folder, 'screens.jsonl');
  writeFileSync(screensFile, '');
  try {
    const vitest = await startVitest('test', [], {
      config: false,
      root: join(import.meta.dirname, '../..'),
      include: ['test/tools/stage-screens.ts'],
      testNamePattern: pattern,
      provide: { screensFile },
      reporters: ['dot'],
      testTimeout: 300_000,
      expect: { poll: { timeout: 30_000 } },
      experimental: { fsModuleCache: true },
      watch: false,
    });
    await vitest.close();
    const lines = readFileSync(screensFile, 'utf8').split('\n').slice(0, -1);
    return { screens: lines.map((line) => JSON.parse(line)), allStaged: vitest.state.getCountOfFailedTests() === 0 };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

try {
  const [channelId = '', pattern = ''] = process.argv.slice(2);
  process.exitCode = await checkScreens(loadSettings(), channelId, () => stageScreens(pattern), console.log);
} catch (error) {
  console.log(reasonOf(error));
  process.exitCode = 1;
}
