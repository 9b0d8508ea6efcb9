import { defineConfig } from 'vitest/config';

/** These only end a test that hangs, so they leave room for a slow or busy machine. */
const patience = { testTimeout: 300_000, hookTimeout: 120_000, expect: { poll: { timeout: 30_000 } } };

const project = (name: string, include: string[], exclude: string[] = []) => ({
  test: { name, include, exclude, ...patience },
});

export default defineConfig({
  test: {
    projects: [
      project('node', ['test/**/*.test.ts'], ['test/browser/**', 'test/postgres/**']),
      project('browser', ['test/browser/**/*.test.ts']),
      project('postgres', ['test/postgres/**/*.test.ts']),
    ],
  },
});
