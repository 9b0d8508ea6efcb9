// What DATABASE_URL says. Nothing here loads a database driver.
import { resolve } from 'node:path';
import { unescape as percentDecoded } from 'node:querystring';

/** The file that the URL names, or undefined for PostgreSQL. */
export function sqlitePathOf(url: string): string | undefined {
  return url.startsWith('sqlite://') ? resolve(url.slice('sqlite://'.length)) : undefined;
}

/** Undefined if it is not well formed, as when a password holds a bare `/` or `#` and spills into the other parts. */
export function parsePostgresUrl(url: string): URL | undefined {
  // A URL for a Unix socket may have a user but no host, which only the driver's own parser accepts.
  const hosted = url.replace('@/', '@localhost/');
  const parsed = /^postgres(ql)?:\/\//.test(url) && URL.canParse(hosted) ? new URL(hosted) : undefined;
  return parsed && !parsed.hash && !parsed.pathname.includes('@') ? parsed : undefined;
}

/** For messages: it leaves out the user and the password. */
export function nameOf(url: string): string {
  const parsed = parsePostgresUrl(url);
  return parsed ? `${parsed.host || 'localhost'}${parsed.pathname}` : (sqlitePathOf(url) ?? 'DATABASE_URL');
}

/** The password, both as it was typed and as it is sent. */
export function passwordsIn(url: string): string[] {
  if (!parsePostgresUrl(url)) return [];
  const typed = [/^[^/]+\/\/[^:/]*:([^/?]+)@/, /[?&]password=([^&]+)/].flatMap((place) => place.exec(url)?.[1] ?? []);
  return [...new Set(typed.flatMap((password) => [password, percentDecoded(password)]))];
}
