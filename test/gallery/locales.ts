import { ENGLISH, LANGUAGES } from '../../src/content/languages.ts';

/** ONLY_LANGUAGE names one of Discord's locales, to try just that one. */
const { ONLY_LANGUAGE } = process.env;
const translations = LANGUAGES.filter(({ id }) => id !== ENGLISH);

export const translatedLocales = ONLY_LANGUAGE
  ? [ONLY_LANGUAGE]
  : translations.map(({ discordLocales }) => discordLocales[0]);
