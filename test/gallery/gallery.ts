// Every screen at its fullest. Each `*.scenes.ts` file, beside this one or among a mode's tests, exports:
// - `scenes`: by name, a function that plays on a fresh table up to a screen, and gives `{ player, message }`.
// - `options`, if need be: by a scene's name, what its table is opened with, such as a species file.
// - `bundledOnly`, if need be: by a scene's name, what it needs that the example pack lacks.
import { basename } from 'node:path';
import { vi } from 'vitest';
import { searchRows } from '../support/memory-game.ts';
import { openTable } from '../support/table.ts';
import { recordGestures } from './gestures.ts';

const files = Object.entries(import.meta.glob(['./*.scenes.ts', '../modes/*/*.scenes.ts'], { eager: true }));

export const gallery = files.flatMap(([path, { scenes, options = {}, bundledOnly = {} }]) => {
  const area = basename(path, '.scenes.ts');
  return Object.entries(scenes).map(([name, stage]) => ({
    title: `${area}: ${name}`,
    area,
    stage,
    options: options[name],
    bundledOnly: bundledOnly[name],
  }));
});

/** Every other scene, as rows for `test.each`. Two files take a half each, so that two cores share the work. */
export function halfOfGallery(half) {
  return gallery.filter((_, at) => at % 2 === half).map((scene) => [scene.title, scene]);
}

/**
 * Stages a scene on a store in memory. `remember()` gives a function that puts the store back as it was then, and
 * `settled()` waits until the bot has done all that follows its answers so far.
 */
export async function openScene({ stage, options }) {
  let rows = new Map();
  const inMemory = (database) => ({
    ...database,
    read: async (keys) => keys.map((key) => rows.get(key)),
    search: async (text) => searchRows(rows, text),
    async commit({ writes }) {
      for (const [key, text] of writes) text === null ? rows.delete(key) : rows.set(key, text);
      return true;
    },
  });
  let ended = 0;
  const parts = { ...options?.parts, wrapDatabase: inMemory, observe: () => ended++ };
  const table = await openTable({ ...options, parts });
  const gestures = recordGestures(table, remember);
  const { player, message } = await stage(table);
  gestures.stop();

  function remember() {
    const saved = new Map(rows);
    return () => {
      rows = new Map(saved);
    };
  }
  const settled = () => vi.waitUntil(() => ended >= gestures.answered(), { interval: 1, timeout: 30_000 });
  return { table, player, message, rows: () => rows, remember, settled, gestures };
}

/** Presses a button, or picks the first option of a menu. */
export function tap(player, message, control) {
  if (control.options) return player.choose(message, [control.options[0].value], control);
  return control.label || control.emoji ? player.press(message, control) : player.choose(message, [], control);
}
