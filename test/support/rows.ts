import KeyvSqlite from '@keyv/sqlite';

/** Runs SQL on a database file, behind the bot's back. */
export async function query(path, sql, ...values) {
  const database = new KeyvSqlite({ uri: `sqlite://${path}`, busyTimeout: 5000 });
  try {
    return await database.query(sql, ...values);
  } finally {
    await database.disconnect();
  }
}

export const allRowsOf = (path) => query(path, 'SELECT key, value FROM keyv ORDER BY key');

/** What play has stored: all but the list of species, which is there from the first start. */
export const rowsOf = async (path) => (await allRowsOf(path)).filter(({ key }) => key !== 'species:all');
