import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { reasonOf, SetupError } from '../../setup-error.ts';

const require = createRequire(import.meta.url);

/**
 * Loads sqlite3's native module. Call it before importing anything that uses the module, because a failed import gives
 * the owner only a stack trace. It fails where the binary was built for another system, or install scripts were off.
 */
export function checkSqliteDriver(): void {
  const folder = dirname(require.resolve('sqlite3/package.json'));
  try {
    require('sqlite3');
  } catch (error) {
    const [reason] = reasonOf(error).split(/ Tried:|\n/);
    throw new SetupError(
      `The SQLite driver cannot be loaded (${reason}). With python3, make and g++ installed, compile it for this ` +
        `machine: npm run rebuild --prefix "${folder}"`,
    );
  }
}
