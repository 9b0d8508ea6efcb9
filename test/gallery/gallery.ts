// Every screen at its fullest. Each `*.scenes.ts` file beside this one exports:
// - `scenes`: by name, a function that plays on a fresh table up to a screen, and gives `{ player, message }`.
// - `instantWrites`: the `feature:verb`s that may change a save even as the second tap of a double tap.
// - `options`, if need be: by a scene's name, what its table is opened with, such as a species file.
import { parse } from 'node:path';
import { searchRows } from '../support/memory-game.ts';
import { openTable } from '../support/table.ts';
import { recordGestures } from './gestures.ts';

const files = Object.entries(import.meta.glob('./*.scenes.ts', { eager: true }));

export const gallery = files.flatMap(([path, { scenes, options = {} }]) =>
  Object.entries(scenes).map(([name, stage]) => ({
    title: `${parse(path).name.replace('.scenes', '')}: ${name}`,
    stage,
    options: options[name],
  })),
);

export const instantWrites = new Set(files.flatMap(([, file]) => file.instantWrites));

/** Stages a scene on a store in memory. `remember()` gives a function that puts the store back as it was then. */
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
  const table = await openTable({ ...options, parts: { ...options?.parts, wrapDatabase: inMemory } });
  const gestures = recordGestures(table, remember);
  const { player, message } = await stage(table);
  gestures.stop();

  function remember() {
    const saved = new Map(rows);
    return () => {
      rows = new Map(saved);
    };
  }
  return { table, player, message, rows: () => rows, remember, gestures };
}

/** Presses a button, or picks the first option of a menu. */
export function tap(player, message, control) {
  if (control.options) return player.choose(message, [control.options[0].value], control);
  return control.label || control.emoji ? player.press(message, control) : player.choose(message, [], control);
}
