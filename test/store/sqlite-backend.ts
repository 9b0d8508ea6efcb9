import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { sqlitePathOf } from '../../src/store/address.ts';
import { sqliteDatabase } from '../../src/store/sqlite/database.ts';
import { AtomicSqlite, claimFile } from '../../src/store/sqlite/file.ts';
import { createStore } from '../../src/store/store.ts';
import { scratchFolder } from '../support/table.ts';

/** Writes over a database in place, by default from its second page to its end. */
export function damage(path, from = 4096, to = undefined) {
  writeFileSync(path, readFileSync(path).fill('x', from, to), { flag: 'r+' });
}

export const sqlite = {
  newUrl: () => `sqlite://${join(scratchFolder(), 'game.sqlite')}`,
  sql(url, statement) {
    const connection = new AtomicSqlite(sqlitePathOf(url));
    return connection.query(statement).finally(() => connection.disconnect());
  },
  refusePurseB:
    "CREATE TRIGGER refuse BEFORE INSERT ON keyv WHEN NEW.key = 'purse:b' BEGIN SELECT RAISE(ABORT, 'no'); END",
  async openLossy() {
    const url = sqlite.newUrl();
    const file = await claimFile(sqlitePathOf(url));
    onTestFinished(file.close);
    const write = file.adapter.setMany.bind(file.adapter);
    const writeAndFail = (entries) => write(entries).then(() => Promise.reject(new Error('SQLITE_IOERR')));
    const loseNextAnswer = () => vi.spyOn(file.adapter, 'setMany').mockImplementationOnce(writeAndFail);
    return { url, store: createStore(sqliteDatabase(file)), loseNextAnswer };
  },
};
