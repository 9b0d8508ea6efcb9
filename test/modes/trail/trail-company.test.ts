import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { MOST_TOMBSTONES } from '../../../src/modes/trail/moves/tombstones.ts';
import { expeditions, graveyards, traces } from '../../../src/modes/trail/records.ts';
import { trainers } from '../../../src/store/records/trainer.ts';
import { deleteAccount } from '../../support/moves.ts';
import { button, isPrivate, text } from '../../support/player.ts';
import { query, rowsOf } from '../../support/rows.ts';
import { openTable } from '../../support/table.ts';
import { perish, playOn, pressAll, saved, setOut, stage } from '../../support/trail.ts';

const namesIn = async (table, leader) => (await saved(table, leader)).vehicle.party.map(({ name }) => name);
const atGrave = ({ news }) => news.some(({ kind }) => kind === 'grave');

async function deleteWithoutTrace(table, player) {
  await deleteAccount(player);
  expect(JSON.stringify(await rowsOf(table.databasePath))).not.toMatch(new RegExp(`${player.id}|${player.name}`));
}

/** Makes one record unreadable, as a newer Tallgrass would. */
async function damage(table, kind, id) {
  const newer = { name: kind.name, schema: z.string(), migrations: Array(99).fill(String) };
  await table.game.store.transact(async (tx) => tx.set(newer, id, 'from the future'));
}

describe('Join', () => {
  test('seats up to nine others before departure, without spoiling the leader’s controls', async () => {
    const table = await openTable();
    const ada = table.player({ name: 'Ada' });
    const others = Array.from({ length: 10 }, (_, place) => table.player({ name: `${'_'.repeat(31)}${place}` }));
    const { message } = await ada.command('trail');
    const refusal = async (player, on, label) => {
      const answer = (await player.press(on, label)).message;
      return isPrivate(answer) && text(answer);
    };
    expect(await refusal(ada, message, 'Join')).toMatch(/You lead/);
    const joined = await pressAll(others[0], message, 'Join');
    expect(await namesIn(table, ada)).toHaveLength(5);
    expect(await refusal(others[0], message, 'Join')).toMatch(/already/);
    expect(await refusal(others[1], joined, 'Leave')).toMatch(/not in this party/);
    await Promise.all(others.slice(1, 9).map((other) => other.press(message, 'Join')));
    expect(await refusal(others[9], message, 'Join')).toMatch(/full/);
    await others[0].press(joined, 'Leave');
    await others[9].press(message, 'Join');
    expect((await namesIn(table, ada)).toSorted()).toEqual(['Ada', ...others.slice(1).map(({ name }) => name)]);

    const road = await pressAll(ada, message, 'Tycoon', /^Buy the load/, 'Set out');
    expect(await refusal(others[0], message, 'Join')).toMatch(/already left/);
    expect(await refusal(others[1], joined, 'Leave')).toMatch(/already left/);
    expect(text(await playOn(table, ada, road))).toMatch(/Score/);
    await ada.command('trail');
    expect((await table.game.store.peek(traces, others[1].id)).leaders).toEqual([]);
  });
});

describe('a tombstone', () => {
  test('is passed by later parties in that server, and not elsewhere', async () => {
    const table = await openTable();
    const [ada, bo, cy] = [table.player({ name: 'Ada' }), table.player(), table.player({ place: 'dm' })];
    await setOut(ada);
    const end = await perish(table, ada);
    const engraved = await ada.submit(await ada.press(end, 'Write epitaph'), { epitaph: 'Told you\nI was **ill**' });
    expect(text(engraved.message)).toContain('“Told you I was \\*\\*ill\\*\\*”');
    expect((await table.save(ada)).trail.tombstones).toMatchObject([
      { name: 'Ada', epitaph: 'Told you I was **ill**', progress: 3 },
    ]);
    expect(text(await playOn(table, bo, await setOut(bo), atGrave))).toMatch(/party of \*\*Ada\*\*: “Told you I was/);
    await setOut(cy);
    expect((await saved(table, cy)).graves).toEqual([]);
  });

  test('gives way to newer ones, and an unreadable graveyard stops nobody', async () => {
    const table = await openTable({ expectErrors: true });
    const ada = table.player();
    await setOut(ada);
    const { graveyard, id } = await saved(table, ada);
    const old = Array.from({ length: MOST_TOMBSTONES }, (_, at) => ({
      id: `${at}`,
      trainerId: '1',
      name: 'Old',
      epitaph: null,
      progress: 1,
    }));
    await table.as(ada, async ({ tx }) => tx.set(graveyards, graveyard, old));
    await perish(table, ada);
    expect((await table.game.store.peek(graveyards, graveyard)).map((stone) => stone.id)).toEqual([
      ...old.slice(1).map((stone) => stone.id),
      id,
    ]);

    await table.stop();
    await query(
      table.databasePath,
      "UPDATE keyv SET value = replace(value, 'progress', 'rubble') WHERE key LIKE '%graveyard:%'",
    );
    await table.restart();
    await setOut(ada);
    expect(button(await perish(table, ada), 'Play again')).toBeDefined();
    expect(JSON.stringify(table.logs)).toContain('cannot be read');
  });
});

describe('another player’s unreadable record', () => {
  async function withRider() {
    const table = await openTable({ expectErrors: true });
    const [leader, rider] = [table.player({ name: 'Ada' }), table.player({ name: 'Zebedee' })];
    const muster = await pressAll(rider, (await leader.command('trail')).message, 'Join');
    return { table, leader, rider, muster };
  }

  test('of a rider lets the leader finish, start again and delete their account', async () => {
    const { table, leader, rider } = await withRider();
    await damage(table, traces, rider.id);
    await damage(table, trainers, rider.id);
    await setOut(leader);
    const again = await pressAll(leader, await perish(table, leader), 'Play again');
    expect(button(again, 'Tycoon')).toBeDefined();
    await deleteWithoutTrace(table, leader);
  });

  test('of a leader lets the rider play, export and delete their account', async () => {
    const { table, leader, rider, muster } = await withRider();
    await damage(table, expeditions, leader.id);
    for (const label of ['Join', 'Leave']) {
      expect(text((await rider.press(muster, label)).message)).toContain('can no longer be found');
    }
    expect(button(await setOut(rider), 'West')).toBeDefined();
    expect((await table.save(rider)).trail.ridingWith).toEqual([]);
    await deleteWithoutTrace(table, rider);
  });

  test('of tombstones lets their owner write an epitaph, export and delete their account', async () => {
    const { table, leader } = await withRider();
    await setOut(leader);
    const end = await perish(table, leader);
    await damage(table, graveyards, table.discord.guildId);
    const engraved = await leader.submit(await leader.press(end, 'Write epitaph'), { epitaph: 'Oh well' });
    expect(text(engraved.message)).toContain('“Oh well”');
    expect((await table.save(leader)).trail.tombstones).toEqual([]);
    await deleteWithoutTrace(table, leader);
  });
});

describe('deleting an account', () => {
  test('clears its tombstones and seats, and leaves the other parties playable', async () => {
    const table = await openTable();
    const [zed, bo, cy] = ['Zebedee', 'Bo', 'Cy'].map((name) => table.player({ name }));
    for (const where of [zed, zed.in('dm')]) {
      await setOut(where);
      await where.submit(await where.press(await perish(table, where), 'Write epitaph'), {
        epitaph: 'Zebedee was here',
      });
    }
    for (const leader of [bo, cy]) await zed.press((await leader.command('trail')).message, 'Join');
    await bo.press((await zed.command('trail')).message, 'Join');
    await playOn(table, bo, await setOut(bo), atGrave);
    expect((await table.save(zed)).trail).toMatchObject({
      tombstones: [{}, {}],
      ridingWith: [{ leaderId: bo.id }, { leaderId: cy.id }],
    });
    expect(JSON.stringify(await rowsOf(table.databasePath))).toContain('Zebedee');

    await deleteWithoutTrace(table, zed);
    const resumed = await stage(table, bo, (game) => Object.assign(game, { halt: null }));
    expect(text(resumed)).toContain('weathered past reading');
    expect(text(await playOn(table, bo, resumed))).toMatch(/Score/);
    expect(await namesIn(table, cy)).toHaveLength(5);
    expect(button(await setOut(cy), 'West')).toBeDefined();
  });

  test('clears a rider from more parties than are remembered', async () => {
    const table = await openTable();
    const zed = table.player({ name: 'Zebedee' });
    for (let party = 0; party < 27; party++) await zed.press((await table.player().command('trail')).message, 'Join');
    expect((await table.save(zed)).trail.ridingWith).toHaveLength(25);
    await deleteWithoutTrace(table, zed);
  });
});
