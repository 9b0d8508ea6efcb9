// Sits between the store and the database. It fails at random, and shows the ledger what each commit really left.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { chance } from '../../../src/engine/dice.ts';

const INJECTED = 'an injected failure';
const TEARS_PER_FAILURE = 10;

export const isInjected = (error) => (error.cause ?? error).message === INJECTED;

/** Fails before or after the real call, or not at all. */
function flaky(weather, call) {
  return async (argument) => {
    if (chance(weather.dice, weather.failures)) throw new Error(INJECTED);
    const result = await call(argument);
    if (chance(weather.dice, weather.failures)) throw new Error(INJECTED);
    return result;
  };
}

/** `weather.failures` is the chance of each failure. A `torn` database often stops halfway through a commit. */
export function faultyDatabase(database, weather, ledger, torn) {
  const write = flaky(weather, database.commit);

  async function writeOneByOne(changes) {
    for (const entry of changes.writes) {
      await write({ ...changes, writes: new Map([entry]) });
      if (chance(weather.dice, weather.failures * TEARS_PER_FAILURE)) throw new Error(INJECTED);
    }
    return true;
  }

  async function commit(changes) {
    const keys = [...changes.writes.keys()];
    if (keys.length === 0) return write(changes);
    // As a slow disk would, this lets the other moves run between a move's reads and its commit.
    await nextTurn();
    try {
      return await (torn ? writeOneByOne : write)(changes);
    } finally {
      ledger.observe(keys, await database.read(keys));
    }
  }

  return { ...database, read: flaky(weather, database.read), commit };
}
