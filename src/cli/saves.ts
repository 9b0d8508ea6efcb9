// tallgrass backup, export and import.
import { resolve } from 'node:path';
import { reasonOf, SetupError } from '../setup-error.ts';
import { nameOf } from '../store/address.ts';
import { openSaved, writeExport } from '../store/backup/export-file.ts';
import { newBackupPath, timestamp } from '../store/backup/folder.ts';
import type { Batches } from '../store/database.ts';
import { fillDatabase, scanDatabase } from '../store/open.ts';
import { checkedSqlitePath } from '../store/sqlite/driver.ts';

const RECORDS_PER_REPORT = 10_000;

export const recordCount = (count: number): string => `${count.toLocaleString('en')} record${count === 1 ? '' : 's'}`;

/** Passes the records to `use`, reporting progress, and gives their count. */
async function withProgress(batches: Batches, use: (batches: Batches) => Promise<void>): Promise<number> {
  let count = 0;
  let reported = 0;
  async function* counted(): Batches {
    for await (const batch of batches) {
      yield batch;
      count += batch.length;
      if (count - reported < RECORDS_PER_REPORT) continue;
      reported = count;
      console.error(`${recordCount(count)} so far`);
    }
  }
  await use(counted());
  return count;
}

export async function exportStore(url: string, file = `tallgrass-${timestamp()}.jsonl`): Promise<void> {
  const path = resolve(file);
  const count = await withProgress(scanDatabase(url), (batches) => writeExport(path, batches));
  console.log(`Exported ${recordCount(count)} to ${path}`);
}

export async function backUp(url: string, file?: string): Promise<void> {
  const database = checkedSqlitePath(url);
  if (!database) return exportStore(url, file ?? `var/backups/tallgrass-${timestamp()}.jsonl.gz`);
  const { backUpSqlite } = await import('../store/backup/daily.ts');
  const path = file ? resolve(file) : newBackupPath(database);
  await backUpSqlite(database, path);
  console.log(`Backed up to ${path}`);
}

export async function importStore(url: string, file?: string): Promise<void> {
  if (!file) throw new SetupError('There is no file to import.', 'Name one: tallgrass import <file>');
  const saved = await openSaved(resolve(file));
  try {
    const count = await withProgress(saved, (batches) => fillDatabase(url, batches));
    console.log(`Imported ${recordCount(count)} into ${nameOf(url)}`);
  } catch (error) {
    if (error instanceof SetupError) throw new SetupError(error.message, 'Nothing was imported.');
    throw new SetupError(
      `The import into ${nameOf(url)} failed (${reasonOf(error)}).`,
      'It takes every record or none. Check that the database is up and has room, and try again.',
    );
  }
}
