import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { backUpDaily } from '../../src/store/backup/daily.ts';
import { damage } from '../store/sqlite-backend.ts';
import { query } from '../support/rows.ts';
import { openTable, scratchFolder } from '../support/table.ts';
import { expectRefusal, tallgrass } from './running.ts';
import { testChangingSpecies } from './species-suite.ts';

testChangingSpecies(() => ({}));

it('checks the playground, here with the saves of a released version', async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'var'));
  copyFileSync(join(import.meta.dirname, '../fixtures/format-2/game.sqlite'), join(folder, 'var/playground.sqlite'));
  writeFileSync(join(folder, 'ours.csv'), '1,Bulbasaur\n4,Charmander\n133,Wubble');
  expectRefusal(await tallgrass(['playground', 'ours.csv'], { folder }), /#133 Eevee into Wubble/, /CONFIRM_SPECIES/);
});

it('does not go through the store at an ordinary start', async () => {
  const table = await openTable();
  await table.stop();
  await query(table.databasePath, "INSERT INTO keyv VALUES ('unread', hex(zeroblob(50000)))");
  // Any pass over the store would meet the damage in this record's last page.
  const [{ page_count: pages }] = await query(table.databasePath, 'PRAGMA page_count');
  damage(table.databasePath, (pages - 2) * 4096, (pages - 1) * 4096);
  await table.restart();
  await table.stop();
  const another = table.restart({ species: '1,Wubble\n2,Gloop\n3,Embit' });
  await expect(another).rejects.toThrow(/is damaged/);
});

it('lets no backup of a new database push out the last one of a lost database', async () => {
  const folder = scratchFolder();
  const table = await openTable({ folder });
  const backUpOn = (day) => backUpDaily(table.databasePath, 1, new Date(`2030-01-0${day}`));
  expect(await backUpOn(1)).toBeUndefined();
  await table.give(table.player({ name: 'Ash' }), { number: 25 });
  await backUpOn(1);
  await table.stop();
  rmSync(table.databasePath);

  await table.restart();
  await table.give(table.player({ name: 'Misty' }), { number: 120 });
  await backUpOn(2);
  const [kept] = readdirSync(join(folder, 'backups')).filter((name) => !name.includes('daily'));
  expect(JSON.stringify(await query(join(folder, 'backups', kept), 'SELECT value FROM keyv'))).toContain('Ash');
  expect(table.logs.find(({ level }) => level === 'warn').msg).toContain(kept);
});
