// Reads PokéAPI's CSV files, for the scripts that generate names.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';

/** PokéAPI's names for languages, where they are not ours in lower case. */
const IDENTIFIERS: Record<string, string> = { ja: 'ja-hrkt', 'zh-CN': 'zh-hans' };

export function readPokeApiTable(folder: string, file: string): Record<string, string>[] {
  return parse(readFileSync(join(folder, file)), { columns: true });
}

/** Reads a table that has a row for each thing and language, such as the names of species, forms or items. */
export function readPokeApiNames(
  folder: string,
  file: string,
  idColumn: string,
  nameColumn: string,
): (language: string, id: number) => string | undefined {
  const languageIds = new Map(readPokeApiTable(folder, 'languages.csv').map((row) => [row.identifier, row.id]));
  const rows = readPokeApiTable(folder, file);
  const names = new Map(rows.map((row) => [`${row.local_language_id}/${row[idColumn]}`, row[nameColumn]]));
  return (language, id) => names.get(`${languageIds.get(IDENTIFIERS[language] ?? language.toLowerCase())}/${id}`);
}
