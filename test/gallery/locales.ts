import { crc32 } from 'node:zlib';
import { ENGLISH } from '../../src/content/languages.ts';
import { LANGUAGES } from '../support/content.ts';
import { isRelease } from '../support/release.ts';

/** ONLY_LANGUAGE names one of Discord's locales, to try just that one. */
const { ONLY_LANGUAGE } = process.env;
const translations = LANGUAGES.filter(({ id }) => id !== ENGLISH);

export const translatedLocales = ONLY_LANGUAGE
  ? [ONLY_LANGUAGE]
  : translations.map(({ discordLocales }) => discordLocales[0]);

/** Outside a release, a scene is tried in German, which runs longest, and in one other that its title picks. */
export function localesToSweep(title) {
  if (isRelease || ONLY_LANGUAGE) return translatedLocales;
  const others = translatedLocales.filter((locale) => locale !== 'de');
  return ['de', others[crc32(title) % others.length]];
}
