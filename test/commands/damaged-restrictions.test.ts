// A record of restrictions is spoiled in each way. They still hold, for nobody else, and can be mended from Discord.
import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/engine/calendar.ts';
import { pairOf } from '../../src/engine/meeting.ts';
import { duels } from '../../src/modes/duel/records.ts';
import { ratingChange } from '../../src/modes/duel/rules/rating.ts';
import { damage, SPOILINGS, spoil } from '../support/damage.ts';
import { hostOf } from '../support/host.ts';
import { button, isPrivate, selects, text } from '../support/player.ts';
import { rowsOf } from '../support/rows.ts';
import { openTable } from '../support/table.ts';

const shown = async (outcome) => (await outcome).message;
const said = async (outcome) => text(await shown(outcome));
const plays = async (player) =>
  !/banned|barred|This server plays|cannot read/.test(await said(player.command('search')));
const stored = async (table, key) => (await rowsOf(table.databasePath)).find((row) => row.key === key)?.value;

test('upkeep forgets a ban that has ended, but not by the clock of the host alone', async () => {
  const table = await openTable();
  await hostOf(table).command('host ban', { trainer: table.player(), reason: 'Rude', days: 1 });
  const ahead = Math.max(0, table.game.now() - Date.now());
  table.world.pass(2 * DAY);
  await table.runUpkeep();
  expect(await stored(table, 'bans:all')).toContain('Rude');
  table.discord.skipTime(ahead + 2 * DAY);
  await table.runUpkeep();
  expect(await stored(table, 'bans:all')).toBeUndefined();
});

test('an unreadable duel gives a pair no fresh stake', async () => {
  const table = await openTable({ expectErrors: true });
  const [ash, misty] = [table.player(), table.player()];
  for (const player of [ash, misty]) await table.give(player, { number: 25 });
  await ash.command('duel', { trainer: misty });
  await damage(table, 'duel:%');
  await ash.command('duel', { trainer: misty });
  const { earlierDuels } = await table.game.store.peek(duels, pairOf(ash.id, misty.id));
  expect(ratingChange(1000, 1000, 1, earlierDuels.length)).toBe(0);
});

describe.each(Object.entries(SPOILINGS))('a record that is %s', (_, how) => {
  test('lifts no ban, stops nobody else, and is mended by a host', async () => {
    const table = await openTable({ expectErrors: true });
    const host = hostOf(table);
    const [ash, misty, brock, pardoned, bystander] = Array.from({ length: 5 }, () => table.player());
    for (const trainer of [ash, misty, pardoned]) await host.command('host ban', { trainer, reason: 'Rude' });
    await host.command('host ban', { trainer: brock, reason: 'Loud', days: 1 });
    await host.command('host unban', { trainer: pardoned });
    const spoiled = await spoil(table, 'bans:all', how);
    const whoPlays = () => Promise.all([ash, misty, brock, pardoned, bystander].map(plays));
    expect(await whoPlays()).toEqual([false, false, false, true, true]);

    await bystander.press(await shown(bystander.command('account delete')), /^Delete/);
    expect(await stored(table, 'bans:all')).toBe(spoiled);

    const offer = await shown(host.command('host unban', { trainer: ash }));
    expect(text(offer)).toContain('which still hold: 3');
    expect(await said(host.press(offer, 'Mend'))).toContain('Bans kept: 3');
    expect(await stored(table, 'damaged:bans:all')).toBeUndefined();
    expect(await said(host.command('host log'))).toContain('Mended the list of bans');
    await host.command('host unban', { trainer: ash });
    table.world.pass(DAY);
    expect(await whoPlays()).toEqual([true, false, true, true, true]);
  });

  test('lifts no bar and no filter, and is mended by a manager', async () => {
    const table = await openTable({ expectErrors: true });
    const [manager, ash, misty] = [table.player({ manager: true }), table.player(), table.player()];
    await table.give(misty, { number: 25, nickname: 'So Rude' });
    expect(await said(misty.command('caught'))).toContain('So Rude');
    await manager.command('mod bar', { member: ash });
    await manager.command('mod filter', { add: 'rude' });
    await spoil(table, `moderation:${table.discord.guildId}`, how);
    expect([await plays(ash), await plays(misty)]).toEqual([false, true]);
    expect(await said(misty.command('caught'))).not.toContain('So Rude');

    const offer = await shown(manager.command('mod unbar', { member: ash }));
    expect(text(offer)).toContain('Restricted members: 1.');
    expect(await said(manager.press(offer, 'Mend'))).toContain('Mended');
    expect(await plays(ash)).toBe(false);
    await manager.command('mod unbar', { member: ash });
    expect(await plays(ash)).toBe(true);
  });

  test('makes no reply public and opens no channel, and is mended by a manager', async () => {
    const table = await openTable({ expectErrors: true });
    const [manager, ash] = [table.player({ manager: true }), table.player()];
    const { general, safari } = table.discord.channels;
    const settings = await shown(manager.command('settings'));
    await manager.choose(settings, [general], /Game channels/);
    await manager.choose(settings, ['private'], selects(settings).at(-1));
    await spoil(table, `settings:${table.discord.guildId}`, how);
    expect(isPrivate(await shown(ash.command('search')))).toBe(true);
    expect([await plays(ash.in(safari)), await plays(ash.in('dm'))]).toEqual([false, true]);

    await manager.press(await shown(manager.command('settings')), 'Mend');
    expect(button(await shown(manager.command('settings')), 'Mend')).toBeUndefined();
    expect(await plays(ash)).toBe(true);
    expect(isPrivate(await shown(ash.command('search')))).toBe(true);
  });

  test('shows no hidden trainer, who can choose again', async () => {
    const table = await openTable({ expectErrors: true });
    const [ash, misty] = [table.player(), table.player()];
    await table.give(ash, { number: 25 });
    await ash.press(await shown(ash.command('account privacy')), /^Hide/);
    const refusal = await said(misty.command('profile', { trainer: ash }));
    await spoil(table, `showcase:${ash.id}`, how);
    expect(await said(misty.command('profile', { trainer: ash }))).toBe(refusal);
    await ash.press(await shown(ash.command('account privacy')), 'Stay hidden');
    expect(JSON.parse(await stored(table, `showcase:${ash.id}`))).toMatchObject({ v: 1, value: { hidden: true } });
  });
});
