import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readMessages } from '../../src/words/messages.ts';

const code = ['src', 'commands']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path)))
  .filter((path) => /(?<!\.generated)\.tsx?$/.test(path))
  .map((path) => readFileSync(path, 'utf8'))
  .join('\n');

/** A key may be put together, as in `caught.mark.${mark}`. Each gap then stands for one or more of its parts. */
function patternsOfTemplates() {
  const templates = code.match(/`[a-z]+[-.](?:[\w.-]|\$\{[^`}]*\})*`/g);
  const withGaps = templates.filter((template) => template.includes('${'));
  return withGaps.map((template) => {
    const pieces = template.slice(1, -1).split(/\$\{[^}]*\}/);
    return new RegExp(`^${pieces.map((piece) => piece.replaceAll('.', '\\.')).join('[\\w.-]+')}$`);
  });
}

test('every English message is used', () => {
  const patterns = patternsOfTemplates();
  const quoted = new Set(code.match(/(?<=')[\w.-]+(?=')/g));
  const isUsed = (key) => quoted.has(key) || patterns.some((pattern) => pattern.test(key));
  expect(isUsed('search.noSuchMessage')).toBe(false);
  expect([...readMessages('en').keys()].filter((key) => !isUsed(key))).toEqual([]);
});
