import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { reasonOf, SetupError } from '../../setup-error.ts';
import { sqlitePathOf } from '../address.ts';

const require = createRequire(import.meta.url);

/**
 * The file that the URL names, if any, once sqlite3's native module has loaded. A failed import would give the owner
 * only a stack trace. It fails where the binary was built for another system, or install scripts were off.
 */
export function checkedSqlitePath(url: string): string | undefined {
  const path = sqlitePathOf(url);
  try {
    if (path) require('sqlite3');
    return path;
  } catch (error) {
    const folder = dirname(require.resolve('sqlite3/package.json'));
    const [reason] = reasonOf(error).split(/ Tried:|\n/);
    throw new SetupError(
      `The SQLite driver cannot be loaded (${reason}). With python3, make and g++ installed, compile it for this ` +
        `machine: npm run rebuild --prefix "${folder}"`,
    );
  }
}
