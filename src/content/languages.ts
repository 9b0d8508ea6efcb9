// The languages are the folders of data/locales, so a new one needs no code.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { packageRoot, readData } from './files.ts';

export interface LanguageInfo {
  /** Its folder's name, which saves and controls hold. */
  id: string;
  /** What its speakers call it. */
  name: string;
  /** For `Intl`. */
  locale: string;
  /** Discord's names for the languages whose users get this one. */
  discordLocales: string[];
}

export const ENGLISH = 'en';

const languageFile = z.strictObject({ name: z.string(), locale: z.string(), discordLocales: z.array(z.string()) });

export function readLanguages(): [LanguageInfo, ...LanguageInfo[]] {
  const entries = readdirSync(join(packageRoot, 'data', 'locales'), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  const languages = folders.map((id) => ({ id, ...readData(`locales/${id}/about/language.json`, languageFile) }));
  const [first, ...rest] = languages.sort((a, b) => a.name.localeCompare(b.name, 'en'));
  if (!first) throw new Error('data/locales has no language');
  return [first, ...rest];
}

/**
 * What a language calls the species and forms, by id, or the types or regions, by their English names. `spellings` has what
 * else may be typed for a species, with commas between.
 */
export type NameList = 'species' | 'spellings' | 'types' | 'regions';

export function readNames(language: string, list: NameList): Map<string, string> {
  const file = `locales/${language}/${list === 'species' || list === 'spellings' ? `about/${list}` : list}.json`;
  if (!existsSync(join(packageRoot, 'data', file))) return new Map();
  return new Map(Object.entries(readData(file, z.record(z.string(), z.string()))));
}
