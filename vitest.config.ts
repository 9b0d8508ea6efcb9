import { defineConfig } from 'vitest/config';

const project = (name: string, include: string[], exclude: string[] = []) => ({
  test: { name, include, exclude, testTimeout: 60_000, hookTimeout: 60_000, expect: { poll: { timeout: 20_000 } } },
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
