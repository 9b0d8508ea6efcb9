import { describe, expect, it } from 'vitest';
import { CommitFailed } from '../../src/store/store.ts';
import { eventually } from '../cli/running.ts';
import { add, contents, openStore, pay, purses, put, stored, storeSuite, times } from '../store/suite.ts';
import { usePostgres } from './server.ts';
import { failWithLocks, faultyWire } from './wire.ts';

const server = usePostgres();

const isAnyWaiting = async (url) => (await server.sql(url, 'SELECT FROM pg_locks WHERE NOT granted')).length > 0;

async function openOverWire() {
  const url = await server.newUrl();
  const wire = await faultyWire(url);
  return { url, wire, ...(await openStore(wire.url)) };
}

storeSuite('PostgreSQL', {
  ...server,
  refusePurseB: "ALTER TABLE keyv ADD CHECK (key <> 'purse:b')",
  async openLossy() {
    const opened = await openOverWire();
    return { ...opened, loseNextAnswer: () => opened.wire.atNextCommit('cut-answer') };
  },
});

// Each store has its own locks and connections, as a process has.
describe('stores that share PostgreSQL', () => {
  async function twoStores(prepare) {
    const url = await server.newUrl();
    await prepare?.(url);
    const [one, other] = await times(2, () => openStore(url));
    return { url, stores: [one.store, other.store], database: one.database };
  }

  it.each(['read committed', 'serializable'])('lose no move where the default isolation is %s', async (level) => {
    const { url, stores } = await twoStores((url) =>
      server.sql(url, `ALTER DATABASE ${url.split('/').at(-1)} SET default_transaction_isolation = '${level}'`),
    );
    await times(60, (at) => pay(stores[at % 2], ...['ab', 'ba', 'ab'][at % 3]));
    expect(await contents(url)).toEqual({ 'purse:a': stored(-20), 'purse:b': stored(20) });
  });

  it("see each other's changes at once", async () => {
    const { stores } = await twoStores();
    for (let coins = 1; coins <= 4; coins++) {
      await stores[coins % 2].transact((tx) => add(tx, 'a', 1));
      for (const store of stores) expect(await store.peek(purses, 'a')).toEqual({ coins });
    }
  });

  it('never show, refuse or build on a row that they remember and another has changed', async () => {
    const { url, stores } = await twoStores();
    const coinsIn = async (tx) => (await tx.get(purses, 'a'))?.coins;
    const moves = [
      coinsIn,
      async (tx) => ({ refused: await coinsIn(tx) }),
      (tx) => add(tx, 'a', 10).then(() => coinsIn(tx)),
    ];
    expect(await stores[0].transact(coinsIn)).toBeUndefined();
    const results = [];
    for (const move of moves) {
      await stores[1].transact((tx) => add(tx, 'a', 1));
      results.push(await stores[0].transact(move));
    }
    expect(results).toEqual([1, { refused: 2 }, 13]);
    expect(await contents(url)).toEqual({ 'purse:a': stored(13) });
  });

  it('check what was read only once they have the locks', async () => {
    const { url, database } = await twoStores();
    const write = (text) => ({ reads: new Map([['key', undefined]]), writes: new Map([['key', text]]), locks: ['a'] });
    const holder = await database.reserve(['a'], []);
    const waiting = database.commit(write('late'));
    await eventually(async () => expect(await isAnyWaiting(url)).toBe(true));
    expect(await holder.commit(write('first')).finally(holder.close)).toBe(true);
    expect(await waiting).toBe(false);
    expect(await contents(url)).toEqual({ key: 'first' });
  });

  it('let no impossible key fail the reads that travel with it', async () => {
    const { stores } = await twoStores();
    await pay(stores[0], 'a', 'b');
    const found = await Promise.all(['\0', 'b'].map((id) => stores[0].peek(purses, id)));
    expect(found).toEqual([undefined, { coins: 1 }]);
  });

  it('write nothing on the strength of a record that has changed, appeared or gone', async () => {
    const { url, database } = await twoStores();
    await put(database, { here: 'now' });
    const writes = new Map(Object.entries({ here: null, new: 'text' }));
    for (const seen of [{ here: 'before' }, { here: undefined }, { gone: 'before' }]) {
      expect(await database.commit({ reads: new Map(Object.entries(seen)), writes, locks: ['here'] })).toBe(false);
    }
    expect(await contents(url)).toEqual({ here: 'now' });
  });

  it.each([
    ['looks at', (total) => total],
    ['trips over', (total) => (total === 0 ? total : Promise.reject(new Error('Coins from nowhere')))],
  ])("run a move again if it %s half of another's", async (_, finish) => {
    const { stores } = await twoStores();
    await pay(stores[1], 'a', 'b');
    let runs = 0;
    const total = await stores[0].transact(async (tx) => {
      const first = await tx.get(purses, 'a');
      if (++runs === 1) await pay(stores[1], 'a', 'b');
      return finish(first.coins + (await tx.get(purses, 'b')).coins);
    });
    expect({ total, runs }).toEqual({ total: 0, runs: 2 });
  });

  it("let a slow move through on its third run, among another's quick ones", async () => {
    const { url, stores } = await twoStores();
    const quick = [];
    await stores[0].transact(async (tx) => {
      await add(tx, 'a', 100);
      quick.push(stores[1].transact((other) => add(other, 'a', 1)));
      // The quick move either finishes, which spoils this run, or is seen to wait for this run's lock.
      const finished = async () => (await stores[1].peek(purses, 'a'))?.coins === quick.length;
      await eventually(async () => expect((await finished()) || (await isAnyWaiting(url))).toBe(true));
    });
    await Promise.all(quick);
    expect(quick).toHaveLength(3);
    expect(await contents(url)).toEqual({ 'purse:a': stored(103) });
  });

  it('never wait for a lock out of order', async () => {
    const { url, database } = await twoStores();
    const [first, second] = await Promise.all([database.reserve(['a'], []), database.reserve(['b'], [])]);
    const both = (text) => ({ reads: new Map(), writes: new Map([['key', text]]), locks: ['a', 'b'] });
    expect(await first.commit(both('first')).finally(first.close)).toBe(false);
    expect(await second.commit(both('second')).finally(second.close)).toBe(true);
    expect(await contents(url)).toEqual({ key: 'second' });
  });

  it.each(['cut', 'hang'])('go on when a connection that holds locks meets a %s before its commit', async (mishap) => {
    const { url, wire, store } = await openOverWire();
    const other = await openStore(url);
    const { doomed } = await failWithLocks(wire, mishap, store, other.store);
    await pay(other.store, 'b', 'a');
    expect(await doomed).toBeInstanceOf(CommitFailed);
    await pay(store, 'b', 'a');
    expect(await contents(url)).toEqual({ 'purse:a': stored(2), 'purse:b': stored(-2) });
  });

  it('fail while the server is down, and recover when it is back', async () => {
    const { url, stores } = await twoStores();
    await pay(stores[0], 'a', 'b');
    await server.stop('SIGQUIT');
    const whileDown = await Promise.allSettled([stores[0].peek(purses, 'a'), pay(stores[1], 'a', 'b')]);
    await server.start();
    expect(whileDown.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
    for (const store of stores) await pay(store, 'a', 'b');
    expect(await contents(url)).toEqual({ 'purse:a': stored(-3), 'purse:b': stored(3) });
  });
});
