import { resolve } from 'node:path';
import type { Database } from './database.ts';
import { openSqlite } from './sqlite.ts';

export function openDatabase(url: string): Promise<Database> {
  return openSqlite(resolve(url.replace('sqlite://', '')));
}
