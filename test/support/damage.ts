import { query } from './rows.ts';

/** Restarts a table's bot with garbage in every record whose key is like the SQL pattern. */
export async function damage(table, keyPattern) {
  await table.stop();
  await query(table.databasePath, `UPDATE keyv SET value = '{"v":1,"value":"garbage"}' WHERE key LIKE ?`, keyPattern);
  await table.restart();
}
