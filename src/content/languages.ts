// The languages are the folders of data/locales, so a new one needs no code.
import { readdirSync } from 'node:fs';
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

function readLanguages(): LanguageInfo[] {
  const entries = readdirSync(join(packageRoot, 'data', 'locales'), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  const languages = folders.map((id) => ({ id, ...readData(`locales/${id}/about/language.json`, languageFile) }));
  return languages.sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

export const LANGUAGES: readonly LanguageInfo[] = readLanguages();

export function languageInfo(id: string | null | undefined): LanguageInfo | undefined {
  return LANGUAGES.find((language) => language.id === id);
}

/** The id of the language for one of Discord's locales. It is English for any that has no translation. */
export function languageOfLocale(discordLocale: string): string {
  return LANGUAGES.find(({ discordLocales }) => discordLocales.includes(discordLocale))?.id ?? ENGLISH;
}
