// Export, deletion, a server's erasure and the censor, tried on a store that holds every kind of record.
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { dayOf } from '../../src/engine/calendar.ts';
import { censored } from '../../src/engine/policy/censor.ts';
import { usedToday } from '../../src/game/limits/allowances.ts';
import { eraseServer } from '../../src/game/mod/erase-server.ts';
import { askAboutDeletion, deleteAccount, exportAccount } from '../../src/game/profile/account.ts';
import { planRestore } from '../../src/game/recovery/plan.ts';
import { restoreTrainer } from '../../src/game/recovery/restore.ts';
import { AREAS } from '../../src/setup.ts';
import { kindsOf, recordAt } from '../../src/store/kinds.ts';
import { decode } from '../../src/store/record-kind.ts';
import { dailyUses } from '../../src/store/records/limits.ts';
import { serverSettings } from '../../src/store/records/server.ts';
import { query, rowsOf } from '../support/rows.ts';
import { openTable, scratchFolder } from '../support/table.ts';
import { visitBy } from '../support/world.ts';

const byName = (kinds) => kinds.map((kind) => [kind.name, kind]);

async function fullStore(options) {
  const folder = scratchFolder();
  copyFileSync(join(import.meta.dirname, '../fixtures/format-2/game.sqlite'), join(folder, 'game.sqlite'));
  const table = await openTable({ folder, ...options });
  async function records() {
    const rows = await rowsOf(table.databasePath);
    return rows.map((row) => ({ ...row, ...recordAt(AREAS, row.key) })).filter(({ kind }) => kind);
  }
  const all = await records();
  const trainerIds = all.filter(({ kind }) => kind.name === 'trainer').map(({ id }) => id);
  return { table, records, all, trainerIds, visit: (id) => visitBy(table.game, { id, name: 'Trainer' }) };
}

async function deleteAs(visit) {
  const { question } = await askAboutDeletion(visit);
  expect(await deleteAccount(visit, question)).toEqual({ stage: 'deleted' });
}

test('an area with a kind that is deleted by its area has just one, and says how', () => {
  for (const { name, records, eraseFrom } of AREAS) {
    expect(
      records.filter(({ whenDeleted }) => whenDeleted === 'by-area'),
      name,
    ).toHaveLength(eraseFrom ? 1 : 0);
  }
});

test("an export reads every kind of a trainer's or a pair's record", async () => {
  const { table, trainerIds, visit } = await fullStore();
  const { store } = table.game;
  const read = new Set();
  const noting = (reader) => (kind, id) => {
    read.add(kind.name);
    return reader(kind, id);
  };
  const transact = (work) => store.transact((tx) => work({ ...tx, get: noting(tx.get), getMany: noting(tx.getMany) }));
  for (const id of trainerIds)
    await exportAccount({ ...visit(id), game: { ...table.game, store: { ...store, transact } } });
  const personal = [...kindsOf(AREAS, 'trainer'), ...kindsOf(AREAS, 'pair')];
  // A box's revisions only say which of its pages have changed, and its summary only repeats it.
  const derived = ['revisions', 'box-summary'];
  expect(personal.map(({ name }) => name).filter((name) => !read.has(name) && !derived.includes(name))).toEqual([]);
});

test('a deletion leaves its trainer in no record of any kind, and an anonymous kind never named them', async () => {
  const { records, all, trainerIds, visit } = await fullStore();
  const naming = (rows, id) => rows.filter(({ key, value }) => (key + value).includes(id));
  for (const id of trainerIds) {
    expect(naming(all, id).filter(({ kind }) => kind.whenDeleted === 'anonymous')).toEqual([]);
    await deleteAs(visit(id));
    expect(naming(await records(), id).map(({ key }) => key)).toEqual([]);
  }
});

test("a server's erasure takes every kind of its own and its channels' records", async () => {
  const { table, records, all } = await fullStore();
  const ofServers = ({ kind, id }) => ['server', 'channel'].includes(kind.owner) && id !== 'host';
  const [{ id: serverId }] = all.filter(({ kind }) => kind === serverSettings);
  const idsOf = (owner) => all.filter((one) => ofServers(one) && one.kind.owner === owner).map(({ id }) => id);
  expect(all.filter(ofServers).map(({ kind }) => kind.name)).toEqual(
    expect.arrayContaining(['spawn', 'incense', 'raid', 'graveyard']),
  );
  await table.game.store.transact(async (tx) => {
    const settings = await tx.edit(serverSettings, serverId);
    settings.spawnChannels = idsOf('channel');
  });
  for (const id of new Set(idsOf('server').map((one) => one.split(':')[0]))) {
    for await (const _ of eraseServer(table.game, id));
  }
  expect((await records()).filter(ofServers).map(({ key }) => key)).toEqual([]);
  for (const name of ['spawn', 'incense', 'raid']) expect(recordAt(AREAS, `${name}:1`).kind.owner).toBe('channel');
});

/** Where players' text is stored. It is written out, so that a missing declaration fails. */
const TYPED =
  /\.(nickname|epitaph|menus\.search|travellerNames\.\d+|vehicle\.name|party\.0\.name)$|^graveyard\.\d+\.name$/;

/** A copy with `text` wherever a player can type. */
function typedInto(value, text, path) {
  if (TYPED.test(path)) return text;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item, at) => typedInto(item, text, `${path}.${at}`));
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, typedInto(part, text, `${path}.${key}`)]));
}

test("the censor takes the players' text out of every kind of record, and nothing else", async () => {
  const { all } = await fullStore();
  const withText = new Set();
  for (const { kind, id, key, value } of all) {
    const record = typedInto(decode(kind, id, value), 'RUDE', kind.name);
    const shown = (word) =>
      censored(record, { declared: kind.playerText, isHidden: () => false, isFiltered: (text) => text === word }, []);
    if (JSON.stringify(record).includes('RUDE')) withText.add(kind.name);
    expect(JSON.stringify(shown('RUDE')), key).not.toContain('RUDE');
    expect(shown('Pikachu'), key).toEqual(record);
  }
  expect([...withText]).toEqual(expect.arrayContaining(['box', 'trade', 'trail', 'graveyard']));
});

test.each(byName(kindsOf(AREAS).filter(({ owner }) => owner === 'trainer' || owner === 'pair')))(
  'the kind %s declares nicknames if it can hold any',
  (_, { schema, playerText }) => {
    const canHold = JSON.stringify(z.toJSONSchema(schema)).includes('"nickname"');
    expect(playerText.some(({ knownBy }) => knownBy === 'nickname')).toBe(canHold);
  },
);

test.each(['deleting', 'restoring'])(
  "%s an account does not reset the day's limits when they cannot be read",
  async (deed) => {
    const {
      table,
      all,
      trainerIds: [id],
      visit,
    } = await fullStore({ expectErrors: true });
    const { game } = table;
    await game.store.transact(async (tx) => tx.set(dailyUses, id, { day: dayOf(game.now()), used: { searches: 50 } }));
    await table.stop();
    await query(table.databasePath, `UPDATE keyv SET value = '{' WHERE key LIKE '%allowances:${id}'`);
    await table.restart();
    const present = await rowsOf(table.databasePath);
    if (deed === 'deleting') await deleteAs(visit(id));
    else await restoreTrainer(table.game, await planRestore(AREAS, id, [all], () => [present], game.now()));
    expect(await table.as(table.player({ id }), (turn) => usedToday(turn, 'searches'))).toBeGreaterThanOrEqual(50);
  },
);
