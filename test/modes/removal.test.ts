// The core compiles and plays without a mode. `npm run test:modes` tries every one, and other runs a sample.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MODES } from '../../src/setup.ts';
import { isRelease } from '../support/release.ts';
import { copySource } from '../support/source-copy.ts';

const names = MODES.map(({ name }) => name);
const eachAlone = isRelease ? names.map((name) => [name, [name]]) : [];

test.each([['any mode', names], ...eachAlone])('the game compiles and plays without %s', async (_, removed) => {
  const copy = copySource();
  let list = readFileSync('src/modes/index.ts', 'utf8');
  for (const name of removed) {
    rmSync(copy.path(`src/modes/${name}`), { recursive: true });
    rmSync(copy.path(`commands/${name}.ts`), { force: true });
    list = list.replace(`export { ${name} } from './${name}/mode.ts';\n`, '');
  }
  // An empty list must still be a module.
  writeFileSync(copy.path('src/modes/index.ts'), `${list}export {};\n`);
  await copy.compile();

  const { commands, shown, faults } = await copy.play('catch', '/account export', '/profile', '/help', 'Together');
  expect(faults).toEqual([]);
  expect(commands.filter((name) => removed.includes(name))).toEqual([]);
  expect(shown[0]).toContain('You caught');
  expect(JSON.parse(shown[1]).trainer.catches).toBe(1);
});
