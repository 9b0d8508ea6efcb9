// What a restore does to each kind of record, tried on a store that holds every kind.

import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { newTrainer } from '../../src/engine/trainer.ts';
import { takePrizes } from '../../src/game/limits/prizes.ts';
import { planRestore } from '../../src/game/recovery/plan.ts';
import { restoreTrainer } from '../../src/game/recovery/restore.ts';
import { AREAS } from '../../src/setup.ts';
import { decode } from '../../src/store/record-kind.ts';
import { recordKinds } from '../support/record-kinds.ts';
import { rowsOf } from '../support/rows.ts';
import { openTable, scratchFolder } from '../support/table.ts';

const whole = (value) => value;
const trainerWith = (badges) => ({ ...newTrainer('1', 'Ash'), badges });

/** What must be there again after a record of each kind is lost. It is written out, so that a wrong declaration fails. */
const COMES_BACK = {
  trainer: ({ encounter, partners, boards, box, dexPages, ...progress }) => [progress, dexPages.toSorted()],
  dex: whole,
  wallet: whole,
  bag: ({ used, searchesLeft, held: { incense, ...held } }) => ({ used, searchesLeft, held }),
  achievements: whole,
  prizes: whole,
  league: whole,
  searches: ({ finishedRegions, nudged, tracking }) => [finishedRegions, nudged, tracking.points],
  raider: ({ won }) => won,
  gifts: (gifts) => gifts.filter(({ pokemonId }) => pokemonId),
  tally: whole,
  language: whole,
  showcase: whole,
  'trail-traces': whole,
  'action-scopes': whole,
};
/** These are laid out afresh. */
const MADE_ANEW = ['box', 'box-summary', 'revisions', 'memberships'];
/** What was under way may have been finished and paid since, and a limit may have been used. */
const STAYS_LOST = 'allowances battle daily draft gym pace ping-servers sent stall trail transfers walkover'.split(' ');

const kindNamed = (name) => recordKinds.find((kind) => kind.name === name);

async function fullStore() {
  const folder = scratchFolder();
  copyFileSync(join(import.meta.dirname, '../fixtures/format-2/game.sqlite'), join(folder, 'game.sqlite'));
  const table = await openTable({ folder });
  await table.as(table.player({ id: '100000000000000100' }), (turn) => takePrizes(turn, [{ id: 'badge:Kanto:0' }]));
  await table.game.store.transact(async (tx) => tx.set(kindNamed('ping-servers'), '100000000000000100', ['1']));
  const backup = await rowsOf(table.databasePath);

  async function restore(trainerId) {
    const present = await rowsOf(table.databasePath);
    const plan = await planRestore(AREAS, trainerId, [backup], () => [present], table.world.now());
    expect(await restoreTrainer(table.game, plan)).toBe(true);
  }
  return { table, backup, restore };
}

/** Loses the largest record of the kind, restores its trainer, and gives the record as it was and as it is. */
async function loseAndRestore(name) {
  const { table, backup, restore } = await fullStore();
  const kind = kindNamed(name);
  const rows = backup.filter(({ key }) => key.startsWith(`${name}:`));
  const [{ key, value }] = rows.sort((a, b) => b.value.length - a.value.length);
  const id = key.slice(name.length + 1);
  await table.game.store.transact(async (tx) => tx.delete(kind, id));
  await restore(id.split(':')[0]);
  return [decode(kind, id, value), await table.game.store.peek(kind, id)];
}

test("every kind of a trainer's record is listed here, and no other kind is touched", () => {
  const own = recordKinds.filter(({ owner }) => owner === 'trainer').map(({ name }) => name);
  expect([...Object.keys(COMES_BACK), ...MADE_ANEW, ...STAYS_LOST].sort()).toEqual(own.sort());
  for (const name of MADE_ANEW) expect(kindNamed(name).whenRestored).toBe('rebuild');
  for (const kind of recordKinds.filter(({ owner }) => owner !== 'trainer'))
    expect(kind.whenRestored, kind.name).toBe('keep');
});

test.each(Object.entries(COMES_BACK))('a lost %s record comes back', async (name, partOf) => {
  const [was, is] = await loseAndRestore(name);
  expect(is).toBeDefined();
  expect(partOf(is)).toEqual(partOf(was));
});

test("a lost page's Pokémon come back, though on another page", async () => {
  const { table, restore } = await fullStore();
  const gary = table.player({ id: '100000000000000202' });
  const held = async () => (await table.save(gary)).pokemon.toSorted((a, b) => a.id.localeCompare(b.id));
  const before = await held();
  await table.game.store.transact(async (tx) => tx.delete(kindNamed('box'), `${gary.id}:3`));
  await restore(gary.id);
  expect(before).toHaveLength(550);
  expect(await held()).toEqual(before);
});

test.each(STAYS_LOST)('a lost %s record stays lost', async (name) => {
  const [, is] = await loseAndRestore(name);
  expect(is).toBeUndefined();
});

test.each(recordKinds.filter(({ whenRestored }) => whenRestored.repair).map((kind) => [kind.name, kind]))(
  'the repair of a %s record that has not changed leaves it as it is',
  async (name, kind) => {
    const { backup } = await fullStore();
    const rows = backup.filter(({ key }) => key.startsWith(`${name}:`));
    expect(rows.length).toBeGreaterThan(0);
    for (const { key, value } of rows) {
      const read = () => decode(kind, key, value);
      expect(kind.whenRestored.repair(read(), read())).toEqual(read());
    }
  },
);

test.each([
  ['trainer', { ...trainerWith(9), catches: 1 }, { ...trainerWith(2), catches: 7 }, { badges: 9, catches: 7 }],
  [
    'league',
    { badges: { Johto: 2, Hoenn: 5 }, hall: [] },
    { badges: { Johto: 4 }, hall: [] },
    { badges: { Johto: 4, Hoenn: 5 } },
  ],
  [
    'achievements',
    { feats: { trades: 3, raids: 1 }, claimed: ['trader'], title: 'trader' },
    { feats: { raids: 3 }, claimed: ['raider'], title: 'raider' },
    { feats: { trades: 3, raids: 3 }, claimed: ['raider', 'trader'], title: 'raider' },
  ],
])('the repair of a %s record takes the better of the backup and the present', (name, backup, present, repaired) => {
  expect(kindNamed(name).whenRestored.repair(backup, present)).toMatchObject(repaired);
});
