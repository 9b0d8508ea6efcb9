// The game's use cases without Discord or a disk, for simulations that need many thousands of moves.

import { createLog } from '../../src/log.ts';
import { createSetup } from '../../src/setup.ts';
import { createStore } from '../../src/store/store.ts';
import { content as contentInPlay } from './content.ts';
import { seededWorld } from './world.ts';

/** What a database's `search` gives, for records that are kept in a map. */
export function searchRows(rows, text) {
  const entries = [...rows].map(([key, value]) => ({ key, value }));
  return entries.filter(({ key, value }) => key.includes(text) || value.includes(text));
}

export function memoryGame(seed, rows = new Map(), content = contentInPlay) {
  const database = {
    read: async (keys) => keys.map((key) => rows.get(key)),
    search: async (text) => searchRows(rows, text),
    keysOf: async (kindName) => [...rows.keys()].filter((key) => key.startsWith(`${kindName}:`)),
    async commit({ writes }) {
      for (const [key, text] of writes) text === null ? rows.delete(key) : rows.set(key, text);
      return true;
    },
  };
  return {
    ...seededWorld(seed),
    store: createStore(database),
    log: createLog('silent', []),
    searchCooldownMs: 0,
    ...createSetup(content),
    hostIds: new Set(),
  };
}

/** A store for one player alone, which keeps live objects. It is several times faster, and never rolls a move back. */
export function objectStore() {
  const records = new Map();
  const get = (kind, id) => records.get(`${kind.name}:${id}`);
  const set = (kind, id, value) => records.set(`${kind.name}:${id}`, value);
  const tx = {
    get: async (kind, id) => get(kind, id),
    getMany: async (kind, ids) => ids.map((id) => get(kind, id)),
    async edit(kind, id, blank) {
      set(kind, id, get(kind, id) ?? blank?.());
      return get(kind, id);
    },
    set,
    delete: (kind, id) => records.delete(`${kind.name}:${id}`),
    unreadable: new Set(),
  };
  return { peek: tx.get, transact: (work) => work(tx) };
}
