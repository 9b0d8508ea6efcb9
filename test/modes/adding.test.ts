import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { copySource } from '../support/source-copy.ts';

test('the mode in docs/adding-a-mode.md compiles and plays', async () => {
  const page = readFileSync('docs/adding-a-mode.md', 'utf8');
  expect(page.match(/^## \d/gm).length).toBeLessThanOrEqual(4);
  const copy = copySource();
  // Each block of code follows the name of its file.
  for (const [, path, code] of page.matchAll(/^`(\S+)`\n\n```\w+\n(.*?)^```/gms)) {
    mkdirSync(dirname(copy.path(path)), { recursive: true });
    appendFileSync(copy.path(path), code);
  }
  await copy.compile();

  const wishing = ['/well', 'Make a wish', 'Make a wish', '/account export'];
  const { shown, faults } = await copy.play(...wishing, '/help', 'Play', '/account delete', 'Delete', '/well');
  expect(faults).toEqual([]);
  expect(shown.slice(0, 3)).toEqual(['You have made 0 wishes.', 'You have made 1 wish.', 'You have made 2 wishes.']);
  expect(JSON.parse(shown[3]).well).toEqual({ wishes: 2 });
  expect(shown[5]).toContain('`/well` counts your wishes');
  expect(shown.at(-1)).toBe('You have made 0 wishes.');
});
