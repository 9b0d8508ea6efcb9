import { query, rowsOf } from './rows.ts';

/** Restarts a table's bot with garbage in every record whose key is like the SQL pattern. */
export async function damage(table, keyPattern) {
  await table.stop();
  await query(table.databasePath, `UPDATE keyv SET value = '{"v":1,"value":"garbage"}' WHERE key LIKE ?`, keyPattern);
  await table.restart();
}

/** Saves a record again as a newer version would, with no restart. */
export async function makeNewer({ game }, kind, id) {
  const newer = { ...kind, migrations: Array(99).fill(String) };
  const value = await game.store.peek(kind, id);
  await game.store.transact(async (tx) => tx.set(newer, id, value));
}

/** Ways in which a record's text becomes unreadable. */
export const SPOILINGS = {
  'spoiled in one character': (text) => text.replace('"value":{', '"value":x'),
  'cut in half': (text) => text.slice(0, text.length / 2),
  'all garbage': () => 'garbage',
  'from a newer version': (text) => text.replace(/"v":\d+/, '"v":99'),
};

/** Restarts a table's bot with one record's text changed, and gives the new text. */
export async function spoil(table, key, how) {
  await table.stop();
  const spoiled = how((await rowsOf(table.databasePath)).find((row) => row.key === key).value);
  await query(table.databasePath, 'UPDATE keyv SET value = ? WHERE key = ?', spoiled, key);
  await table.restart();
  return spoiled;
}
