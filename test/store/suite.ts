// What the store promises, whichever database is under it.
import { describe, expect, it, onTestFinished } from 'vitest';
import { z } from 'zod';
import { openDatabase, scanDatabase } from '../../src/store/open.ts';
import { UnreadableRecord } from '../../src/store/record-kind.ts';
import { CommitFailed, createStore } from '../../src/store/store.ts';

export const purses = { name: 'purse', whenUnreadable: 'fail', schema: z.strictObject({ coins: z.int() }) };
export const stored = (coins) => JSON.stringify({ v: 1, value: { coins } });
export const times = (count, make) => Promise.all(Array.from({ length: count }, (_, at) => make(at)));
export const put = (database, rows) =>
  database.commit({ writes: new Map(Object.entries(rows)), reads: new Map(), locks: [] });

/** Among them are two that no version can read, which must be carried along all the same. */
export function sampleRecords(count) {
  const sound = Array.from({ length: count - 2 }, (_, at) => [`purse:${at}`, stored(at)]);
  return { ...Object.fromEntries(sound), 'purse:torn': '{"v":1,\r\n\u2028"Nidoran♀ 🌿 \\', 'purse:empty': '' };
}

export async function add(tx, id, coins) {
  (await tx.edit(purses, id, () => ({ coins: 0 }))).coins += coins;
}

export const pay = (store, from, to) =>
  store.transact(async (tx) => {
    await add(tx, from, -1);
    await add(tx, to, 1);
  });

/** What is really in the database, past any cache. */
export async function contents(url) {
  const rows = {};
  for await (const batch of scanDatabase(url)) for (const { key, value } of batch) rows[key] = value;
  return rows;
}

export async function openStore(url) {
  const database = await openDatabase(url);
  onTestFinished(() => database.close());
  return { database, store: createStore(database) };
}

/** `backend` gives `newUrl()`, `sql(url, statement)` behind the store's back, and SQL that makes `purse:b` unwritable. */
export function storeSuite(name, backend) {
  async function fresh() {
    const url = await backend.newUrl();
    return { url, ...(await openStore(url)) };
  }

  describe(`the store on ${name}`, () => {
    it('keeps any text across a reopening', async () => {
      const url = await backend.newUrl();
      const notes = { name: 'note', schema: z.string() };
      const words = 'Nidoran♀ "é" \\ \' {NULL}, \0 \ud800 🌿\n';
      const id = `'); "{a,b}" \\' $1 $$`;
      const first = await openDatabase(url);
      await createStore(first).transact(async (tx) => tx.set(notes, id, words));
      await first.close();
      expect(await (await openStore(url)).store.peek(notes, id)).toBe(words);
    });

    it('saves none of a move when one of its writes is refused', async () => {
      const { url, store, database } = await fresh();
      await put(database, { 'purse:a': stored(5), 'purse:gone': stored(1) });
      await backend.sql(url, backend.refusePurseB);
      const move = store.transact(async (tx) => {
        tx.delete(purses, 'gone');
        for (const id of ['a', 'b', 'c']) await add(tx, id, 1);
      });
      await expect(move).rejects.toThrow(CommitFailed);
      expect(await contents(url)).toEqual({ 'purse:a': stored(5), 'purse:gone': stored(1) });
      expect(await store.peek(purses, 'a')).toEqual({ coins: 5 });
    });

    it('counts all of 50 concurrent increments', async () => {
      const { url, store } = await fresh();
      await times(50, () => store.transact((tx) => add(tx, 'a', 1)));
      expect(await contents(url)).toEqual({ 'purse:a': stored(50) });
    });

    it('finishes moves that take the same locks in opposite orders', async () => {
      const { url, store } = await fresh();
      const routes = ['ab', 'ba', 'bc', 'cb', 'ca', 'ac', 'ab'];
      await times(70, (at) => pay(store, ...routes[at % 7]));
      expect(await contents(url)).toEqual({ 'purse:a': stored(-10), 'purse:b': stored(10), 'purse:c': stored(0) });
    });

    it("lets a move look without holding up another, and never shows it half of the other's", async () => {
      const { store } = await fresh();
      await pay(store, 'a', 'b');
      let runs = 0;
      const seen = await store.transact(async (tx) => {
        const first = await tx.edit(purses, 'a');
        if (++runs === 1) await pay(store, 'a', 'b');
        return [first.coins, (await tx.get(purses, 'b')).coins];
      });
      expect({ seen, runs }).toEqual({ seen: [-2, 2], runs: 2 });
    });

    it('lets moves look at one record at the same time', async () => {
      const { store } = await fresh();
      await pay(store, 'a', 'b');
      const look = (tx) => tx.get(purses, 'a');
      const outer = async (tx) => [await look(tx), await store.transact(look, expect.unreachable)];
      expect(await store.transact(outer, expect.unreachable)).toEqual([{ coins: -1 }, { coins: -1 }]);
    });

    it('saves no move on the strength of a record that it only read, and another has changed', async () => {
      const { url, store } = await fresh();
      const takeIfNobodyHas = (own, other) =>
        store.transact(async (tx) => {
          if (!(await tx.get(purses, other))) await add(tx, own, 1);
        });
      await Promise.all([takeIfNobodyHas('a', 'b'), takeIfNobodyHas('b', 'a')]);
      expect(Object.values(await contents(url))).toEqual([stored(1)]);
    });

    it('saves nothing after a refusal, an exception or an invalid change', async () => {
      const { url, store } = await fresh();
      const refusal = { refused: 'box-full' };
      expect(await store.transact((tx) => add(tx, 'a', 1).then(() => refusal))).toBe(refusal);
      const buggy = (tx) => add(tx, 'a', 1).then(() => Promise.reject(new Error('A bug')));
      await expect(store.transact(buggy)).rejects.toThrow('A bug');
      await expect(store.transact((tx) => add(tx, 'a', 0.5))).rejects.toThrow(z.ZodError);
      expect(await contents(url)).toEqual({});
    });

    it('throws when a read fails, rather than start a record afresh', async () => {
      const { url, store } = await fresh();
      await backend.sql(url, `INSERT INTO keyv VALUES ('purse:a', '${stored(5)}')`);
      await backend.sql(url, 'ALTER TABLE keyv RENAME COLUMN key TO away');
      await expect(store.peek(purses, 'a')).rejects.toThrow(/column/);
      await expect(store.transact((tx) => add(tx, 'a', 1))).rejects.toThrow(/column/);
      await backend.sql(url, 'ALTER TABLE keyv RENAME COLUMN away TO key');
      await store.transact((tx) => add(tx, 'a', 1));
      expect(await contents(url)).toEqual({ 'purse:a': stored(6) });
    });

    it.each([
      ['cut off', '{"v":1,"val', /JSON/],
      ['empty', '', /JSON/],
      ['invalid', '{"v":1,"value":{"coins":"many"}}', /coins/],
      ['newer', '{"v":2,"value":{"coins":1}}', /newer Tallgrass/],
    ])('leaves a record that is %s untouched, and plays on with others', async (_, text, reason) => {
      const { url, store } = await fresh();
      await backend.sql(url, `INSERT INTO keyv VALUES ('purse:bad', '${text}')`);
      await expect(pay(store, 'a', 'bad')).rejects.toThrow(UnreadableRecord);
      await expect(pay(store, 'bad', 'a')).rejects.toThrow(reason);
      await pay(store, 'a', 'c');
      expect(await contents(url)).toEqual({ 'purse:bad': text, 'purse:a': stored(-1), 'purse:c': stored(1) });
    });

    it('lists the ids of one kind', async () => {
      const store = createStore((await fresh()).database);
      await store.transact(async (tx) => {
        for (const name of ['purs', 'purse', 'purses']) tx.set({ ...purses, name }, `${name}:1`, { coins: 1 });
      });
      expect(await store.idsOf(purses)).toEqual(['purse:1']);
    });

    it('counts a damaged record of a replaceable kind as missing, and sets it aside when it is replaced', async () => {
      const { url, database } = await fresh();
      const damaged = [];
      const store = createStore(database, undefined, ({ key }) => damaged.push(key));
      const sparePurses = { ...purses, whenUnreadable: 'missing', whenDeleted: 'anonymous' };
      await put(database, { 'purse:a': '{"v":1,"val' });
      expect(await store.peek(sparePurses, 'a')).toBeUndefined();
      expect(await contents(url)).toEqual({ 'purse:a': '{"v":1,"val' });
      await store.transact((tx) => tx.edit(sparePurses, 'a', () => ({ coins: 0 })));
      expect(await contents(url)).toEqual({ 'purse:a': stored(0), 'damaged:purse:a': '{"v":1,"val' });
      expect(damaged).toEqual(['purse:a', 'purse:a']);
    });

    it('keeps no copy of a damaged record that may name a trainer', async () => {
      const { url, store, database } = await fresh();
      await put(database, { 'purse:a': '{"v":1,"val' });
      await store.transact((tx) => tx.edit({ ...purses, whenUnreadable: 'missing' }, 'a', () => ({ coins: 0 })));
      expect(await contents(url)).toEqual({ 'purse:a': stored(0) });
    });

    it('finds records by a piece of their key or their text, readable or not', async () => {
      const { store, database } = await fresh();
      await put(database, { 'purse:4%2': stored(1), 'purse:b': '{"v":4%2', 'purse:412': stored(412) });
      const found = await store.search('4%2');
      expect(found.map(({ key }) => key).sort()).toEqual(['purse:4%2', 'purse:b']);
    });

    it('migrates an older record as it is read, and stores the new format when it changes', async () => {
      const { url, store, database } = await fresh();
      await put(database, { 'purse:a': stored(5) });
      const pennies = {
        name: 'purse',
        schema: z.strictObject({ pennies: z.int() }),
        migrations: [({ coins }) => ({ tens: coins * 10 }), ({ tens }) => ({ pennies: tens * 10 })],
      };
      expect(await store.peek(pennies, 'a')).toEqual({ pennies: 500 });
      expect(await contents(url)).toEqual({ 'purse:a': stored(5) });
      await store.transact(async (tx) => (await tx.edit(pennies, 'a')).pennies++);
      expect(await contents(url)).toEqual({ 'purse:a': '{"v":3,"value":{"pennies":501}}' });
    });

    it('leaves no key behind a deleted record', async () => {
      const { url, store } = await fresh();
      await pay(store, 'a', 'b');
      await store.transact(async (tx) => {
        for (const id of ['a', 'never']) tx.delete(purses, id);
        await add(tx, 'b', 1);
      });
      expect(await backend.sql(url, 'SELECT key FROM keyv')).toEqual([{ key: 'purse:b' }]);
      expect(await store.peek(purses, 'a')).toBeUndefined();
    });

    it('builds on what the database holds after a commit whose answer was lost', async () => {
      const { url, store, loseNextAnswer } = await backend.openLossy();
      await store.transact((tx) => add(tx, 'a', 1));
      loseNextAnswer();
      await expect(store.transact((tx) => add(tx, 'a', 10))).rejects.toThrow(CommitFailed);
      await store.transact((tx) => add(tx, 'a', 100));
      expect(await contents(url)).toEqual({ 'purse:a': stored(111) });
    });

    it('scans one moment, while moves go on', async () => {
      const { url, store, database } = await fresh();
      const ids = Array.from({ length: 1200 }, (_, at) => String(at).padStart(4, '0'));
      const rows = Object.fromEntries(ids.map((id) => [`purse:${id}`, stored(1)]));
      await put(database, rows);
      const seen = [];
      for await (const batch of scanDatabase(url)) {
        seen.push(...batch.map(({ key, value }) => [key, value]));
        await pay(store, '0000', '1199');
      }
      expect(seen).toEqual(Object.entries(rows));
      expect((await store.peek(purses, '1199')).coins).toBeGreaterThan(2);
    });
  });
}
