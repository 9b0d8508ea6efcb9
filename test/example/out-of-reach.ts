// Sets up the tests that play on the example pack. Whatever reaches for the bundled game fails the test that it is
// in, even if the bot catches the error.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, expect, vi } from 'vitest';

const { reached, refuse } = vi.hoisted(() => {
  const reached = [];
  function refuse(what) {
    reached.push(what);
    throw new Error(`${what} is out of reach`);
  }
  return { reached, refuse };
});

vi.mock('../../src/setup.ts', async (importOriginal) => {
  const original = await importOriginal();
  const bundledPack = () => refuse('the bundled pack');
  return { ...original, bundledPack, createSetup: (content) => original.createSetup(content ?? bundledPack()) };
});

vi.mock('../../src/pictures/sprites.ts', async (importOriginal) => ({
  ...(await importOriginal()),
  bundledSprites: () => ({
    spriteOf: ({ sprite }) => refuse(`the bundled sprite ${sprite}`),
    itemSpriteOf: (path) => refuse(`the bundled sprite ${path}`),
  }),
}));

// The game takes a species that it lacks for one that the owner has removed, and so would say nothing.
vi.mock('../../src/packs/load.ts', async (importOriginal) => {
  const original = await importOriginal();
  function watch(species) {
    const get = species.get.bind(species);
    species.get = (id) => {
      if (!species.has(id)) reached.push(`the species ${id}, ${new Error().stack.split('\n').slice(2, 6).join()}`);
      return get(id);
    };
  }
  async function loadWatched(...given) {
    const loaded = await original.loadCheckedPacks(...given);
    watch(loaded.content.catalog.byNumber);
    watch(loaded.content.catalog.byId);
    return loaded;
  }
  // Every start loads the same pack, and the tests start the bot hundreds of times.
  let loaded;
  return { ...original, loadCheckedPacks: (...given) => (loaded ??= loadWatched(...given)) };
});

const folder = mkdtempSync(join(tmpdir(), 'tallgrass-example-'));
cpSync('data/example', join(folder, 'mossdex'), { recursive: true });
process.env.TEST_PACKS = folder;
afterAll(() => rmSync(folder, { recursive: true }));

const { forgetStandIns } = await import('../support/stand-ins.ts');

/** Gives what has been reached for since it was last asked. */
export const takeReached = () => reached.splice(0);

afterEach(() => {
  forgetStandIns();
  expect(takeReached(), 'reached for').toEqual([]);
});
