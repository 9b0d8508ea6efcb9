// The core's areas point one way. An area is a folder of that name in each layer, and its files of records.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = join(import.meta.dirname, '../../src');
const LAYERS = /^(engine|game|screens|store)\//;

const files = readdirSync(SOURCE, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => LAYERS.test(file) && file.endsWith('.ts'));

const folderOf = (file) => /^(?:engine|game|screens)\/([^/]+)\//.exec(file)?.[1];
const AREAS = new Set(files.map(folderOf));

/** Undefined for a loose file, which every area may use. */
function areaOf(file) {
  const name = folderOf(file) ?? /^store\/(?:records|salvage|migrations)\/(.+)\.ts$/.exec(file)?.[1];
  return AREAS.has(name) ? name : undefined;
}

/** Imports of types count too. */
const imports = files.flatMap((file) => {
  const found = readFileSync(join(SOURCE, file), 'utf8').matchAll(/(?:from |import |import\()'(\.[^']+)'/g);
  return [...found].map(([, path]) => ({ file, target: posix.join(posix.dirname(file), path) }));
});
const crossings = imports.filter(({ file, target }) => areaOf(target) && areaOf(target) !== areaOf(file));
const described = ({ file, target }) => `${file} imports ${target}`;

/** Drops each import that leads into an area with no way out, or out of one with no way in. Only cycles are left. */
function inCycles(edges) {
  const importing = new Set(edges.map(({ file }) => areaOf(file)));
  const imported = new Set(edges.map(({ target }) => areaOf(target)));
  const left = edges.filter(({ file, target }) => imported.has(areaOf(file)) && importing.has(areaOf(target)));
  return left.length === edges.length ? left : inCycles(left);
}

test('no loose file imports an area', () => {
  expect(crossings.filter(({ file }) => !areaOf(file)).map(described)).toEqual([]);
});

test("the core's areas form no cycle", () => {
  expect(inCycles(crossings).map(described)).toEqual([]);
});

test('one import the wrong way is found', () => {
  const backward = { file: 'game/coins/coins.ts', target: 'game/shop/bag.ts' };
  expect(inCycles([...crossings, backward])).toContain(backward);
});
