import { expect, test, vi } from 'vitest';

const { touched } = vi.hoisted(() => ({ touched: [] }));

vi.mock('node:fs', async (importOriginal) => {
  const fs = await importOriginal();
  const noting =
    (read) =>
    (path, ...rest) => {
      touched.push(String(path));
      return read(path, ...rest);
    };
  return { ...fs, readFileSync: noting(fs.readFileSync), readdirSync: noting(fs.readdirSync) };
});

const modules = import.meta.glob(['../../{src,commands}/**/*.ts', '!**/cli/main.ts', '!**/playground/page/**']);

test('no module reads a file while it is imported', async () => {
  expect(Object.keys(modules).length).toBeGreaterThan(400);
  for (const load of Object.values(modules)) await load();
  expect(touched).toEqual([]);

  const { createSetup } = await import('../../src/setup.ts');
  createSetup();
  expect(touched.join()).toContain('pack.json');
});
