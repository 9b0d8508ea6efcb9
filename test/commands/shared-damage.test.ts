// A server's whole life goes on after each kind of record that belongs to no one trainer has become unreadable.

import { expect, test } from 'vitest';
import { MINUTE } from '../../src/engine/calendar.ts';
import { damage } from '../support/damage.ts';
import { giveCoins } from '../support/give.ts';
import { hostOf, playLikeAScript } from '../support/host.ts';
import { buyCheapest, list } from '../support/market.ts';
import { buryStones } from '../support/mod.ts';
import { catchOne, offerGift, pressAll, rightGuess } from '../support/moves.ts';
import { button, text } from '../support/player.ts';
import { winRaid } from '../support/raids.ts';
import { recordKinds } from '../support/record-kinds.ts';
import { isRelease } from '../support/release.ts';
import { chatUntilSpawn, turnOnSpawns } from '../support/spawns.ts';
import { openTable } from '../support/table.ts';
import { setOut } from '../support/trail.ts';

async function shown(outcome) {
  const { message } = await outcome;
  expect(text(message)).not.toContain('Reference:');
  return message;
}

/** Each is played before the damage, to store its kinds, and twice after it. A missing control throws. */
const PLAYS = {
  async 'settings spawn incense ping-list'(table, { ash }) {
    await turnOnSpawns(table, ash);
    const spawn = await chatUntilSpawn(table);
    await shown(ash.press(await shown(ash.command('track')), /ping/i));
    const taken = await shown(ash.press(spawn, rightGuess(spawn)));
    await giveCoins(table, ash, 1000);
    if (button(taken, 'Incense'))
      expect(text(await pressAll(ash, taken, 'Incense', /^Buy/))).toContain('Your incense is burning');
  },

  async 'shelf directory prices market-tag market-alias'(table, { ash, misty, host }) {
    await shown(host.press(await shown(host.command('host inspect', { trainer: ash })), 'Trades and sales'));
    for (const id of await table.give(ash, { number: 25 }, { number: 25 })) await list(ash, id, 10);
    await giveCoins(table, misty, 10);
    const before = (await table.save(misty)).pokemon.length;
    await buyCheapest(misty, 25);
    expect((await table.save(misty)).pokemon).toHaveLength(before + 1);
  },

  async 'raid victory'(table, { ash }) {
    const lobby = await shown(ash.command('raid'));
    if (button(lobby, /^Collect/)) await shown(ash.press(lobby, /^Collect/));
    expect(button(await winRaid(table, [table.player(), ash]), 'Collect reward')).toBeDefined();
  },

  async 'trade duel puzzle'(table, { ash, misty }) {
    const [id] = await table.give(ash, { number: 7 });
    await misty.press((await offerGift(ash, misty, id)).message, 'Accept');
    expect((await table.save(misty)).pokemon.map((one) => one.id)).toContain(id);
    await pressAll(misty, await shown(ash.command('duel', { trainer: misty })), 'Decline');
    expect(button(await shown(ash.command('daily')), 'Attack')).toBeDefined();
  },

  async 'board standings departures residue deleted-account'(table, { ash }) {
    const leaver = table.player();
    await catchOne(leaver);
    await shown(leaver.command('daily'));
    await shown(leaver.press(await shown(leaver.command('account delete')), /^Delete/));
    await catchOne(ash);
    await shown(ash.command('leaderboard'));
    await table.runUpkeep();
    // Only a trainer's first move in a server reads the count of places.
    await catchOne(table.player({ id: leaver.id }));
  },

  async 'bans event suspects usage actions'(table, { ash, host }) {
    await catchOne(table.player());
    await shown(host.command('host ban', { trainer: table.player(), reason: 'Rude' }));
    await shown(host.command('host event', { coins: 2 }));
    await playLikeAScript(table, ash);
    for (const name of ['suspects', 'usage', 'log']) await shown(host.command(`host ${name}`));
  },

  async 'moderation activity roster graveyard'(table, { manager }) {
    await setOut(table.player());
    await shown(manager.command('mod bar', { member: table.player() }));
    await table.runUpkeep();
    for (const name of ['activity', 'tombstones']) await shown(manager.command(`mod ${name}`));
  },
};

const cases = Object.entries(PLAYS).flatMap(([kinds, play]) => kinds.split(' ').map((kind) => [kind, play]));

test('every shared kind is tried', () => {
  const shared = recordKinds.filter(({ owner }) => owner !== 'trainer').map(({ name }) => name);
  // It takes a trainer in many servers to store `scores`, so game/leaderboard.test.ts tries those.
  // Only a start reads `species`, so cli/species-suite.ts tries that.
  expect([...cases.map(([kind]) => kind), 'scores', 'species'].sort()).toEqual(shared.sort());
});

// The gallery damages every kind too, so a sample has only the first kind of each play.
const sample = Object.entries(PLAYS).map(([kinds, play]) => [kinds.split(' ')[0], play]);

test.each(isRelease ? cases : sample)(
  'an unreadable %s record stops no play, and is logged once',
  async (kind, play) => {
    const table = await openTable({ expectErrors: true });
    const cast = { ash: table.player(), misty: table.player(), manager: table.player({ manager: true }) };
    cast.host = hostOf(table);
    for (const player of [cast.ash, cast.misty]) await table.give(player, { number: 1 });
    await buryStones(table, cast.ash, { name: 'Ash', epitaph: null });
    await play(table, cast);
    await damage(table, `${kind}:%`);
    // With no game channel left to read, the server is closed until a manager says otherwise.
    if (kind === 'settings') await pressAll(cast.manager, await shown(cast.manager.command('settings')), 'Mend');
    for (const _ of [1, 2]) {
      table.world.pass(15 * MINUTE);
      expect(text((await catchOne(cast.misty)).message)).toContain('You caught');
      await play(table, cast);
    }

    const logged = table.logs.filter(({ err }) => err).map(({ err }) => err.message);
    expect(logged.length).toBeGreaterThan(0);
    expect(logged).toEqual([...new Set(logged)].map(() => expect.stringContaining(`The record ${kind}:`)));
  },
);
