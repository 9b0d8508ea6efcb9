// The game's use cases without Discord or a disk, for simulations that need many thousands of moves.
import { bundledCatalog } from '../../src/content/bundled.ts';
import { createLog } from '../../src/log.ts';
import { createStore } from '../../src/store/store.ts';
import { seededWorld } from './world.ts';

export function memoryGame(seed, rows = new Map()) {
  const database = {
    read: async (keys) => keys.map((key) => rows.get(key)),
    async commit({ writes }) {
      for (const [key, text] of writes) text === null ? rows.delete(key) : rows.set(key, text);
      return true;
    },
  };
  return {
    ...seededWorld(seed),
    store: createStore(database),
    catalog: bundledCatalog,
    log: createLog('silent', []),
    searchCooldownMs: 0,
  };
}
