// What DATABASE_URL says. Nothing here loads a database driver.
import { resolve } from 'node:path';
import { parse } from 'pg-connection-string';
import { codeOf, reasonOf } from '../setup-error.ts';

const SQLITE = 'sqlite://';
const WELL_FORMED =
  'sqlite:// and the path of a file, such as sqlite://var/tallgrass.sqlite, or ' +
  'postgres://user:password@host/database, with any / # or ? in the password written as %2F, %23 or %3F';

/** The file that the URL names, or undefined for PostgreSQL. */
export function sqlitePathOf(url: string): string | undefined {
  return url.startsWith(SQLITE) ? resolve(url.slice(SQLITE.length)) : undefined;
}

/** A bare `/`, `?` or `#` ends a password early. Its rest, with the `@`, is then read as another part of the URL. */
function cutsPasswordShort(url: string): boolean {
  const parts = parse(url);
  if (parts.database?.includes('@')) return true;
  if (Object.keys(parts).some((parameter) => parameter.includes('@'))) return true;
  return url.includes('#');
}

/** Words that complete "DATABASE_URL must be", or undefined if it is well formed. They never hold the password. */
export function unmetRuleOf(url: string): string | undefined {
  if (url === SQLITE || url === `${SQLITE}:memory:`) return WELL_FORMED;
  if (url.startsWith(SQLITE)) return undefined;
  if (!/^postgres(ql)?:\/\//.test(url)) return WELL_FORMED;
  try {
    return cutsPasswordShort(url) ? WELL_FORMED : undefined;
  } catch (error) {
    // The parser also reads the files that sslrootcert, sslcert and sslkey name.
    const isAboutFile = ['ENOENT', 'EACCES', 'EISDIR'].includes(codeOf(error));
    return isAboutFile ? `given certificate files that can be read (${reasonOf(error)})` : WELL_FORMED;
  }
}

/** For messages: it leaves out the user and the password. */
export function nameOf(url: string): string {
  const path = sqlitePathOf(url);
  if (path) return path;
  const { host, port, database } = parse(url);
  const server = [host || 'localhost', port].filter(Boolean).join(':');
  return database ? `${server}/${database}` : server;
}

/** The texts that would give the password away: the whole URL, and the password both escaped and as it is sent. */
export function secretsIn(url: string): string[] {
  if (sqlitePathOf(url)) return [];
  const { password } = parse(url);
  return password ? [url, encodeURIComponent(password), password] : [];
}
