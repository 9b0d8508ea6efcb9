import { IntlMessageFormat } from 'intl-messageformat';
import { kept } from '../engine/groups.ts';
import type { Species, SpeciesRef } from '../engine/species.ts';
import { sharedFormatters } from './formatters.ts';
import type { MessageKey, Translate } from './keys.ts';

/** All that a screen needs to write in one language. Nothing here escapes markdown: that is for `plain`. */
export interface Language {
  languageId: string;
  t: Translate;
  /** Fills in a message that a data file brings with it. */
  format(message: string, values: Record<string, string | number>): string;
  /** Whether there is such a message, for a key that is put together from an id in a data file. */
  hasMessage(key: string): key is MessageKey;
  /** A number that stands alone, outside any message. */
  figure(number: number): string;
  /** The date in UTC, such as "2 Jan 2030". */
  utcDate(time: number): string;
  /** "A, B and C". */
  allOf(items: readonly string[]): string;
  /** "A, B or C". */
  oneOf(items: readonly string[]): string;
  speciesName(species: SpeciesRef): string;
  descriptionOf(species: Species): string | undefined;
  /** A type or region is named by its id in saves and controls. One that an owner made up is shown as it is written. */
  typeName(type: string): string;
  regionName(region: string): string;
}

/** Each message is parsed the first time that it is used. */
export function buildLanguage(
  locale: string,
  texts: ReadonlyMap<string, string>,
  speciesName: Language['speciesName'],
  languageId = locale,
): Language {
  const formats = new Map<string, IntlMessageFormat>();
  const formatters = sharedFormatters(locale);
  // Discord writes mentions and timestamps in angle brackets, so those are not tags.
  const options = { ignoreTag: true, formatters };

  function format(message: string, values?: unknown): string {
    const parsed = kept(formats, message, () => new IntlMessageFormat(message, locale, undefined, options));
    return String(parsed.format(values as Record<string, string | number> | undefined));
  }

  function t(key: string, values?: unknown): string {
    const text = texts.get(key);
    if (text === undefined) throw new Error(`There is no message ${key}`);
    return format(text, values);
  }

  const numbers = formatters.getNumberFormat(locale);
  const dates = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' });
  const conjunction = new Intl.ListFormat(locale);
  const disjunction = new Intl.ListFormat(locale, { type: 'disjunction' });
  return {
    languageId,
    t,
    format,
    hasMessage: (key): key is MessageKey => texts.has(key),
    figure: (number) => numbers.format(number),
    utcDate: (time) => dates.format(time),
    allOf: (items) => conjunction.format(items),
    oneOf: (items) => disjunction.format(items),
    speciesName,
    descriptionOf: ({ descriptions }) => descriptions?.[languageId] ?? descriptions?.en,
    typeName: (type) => texts.get(`types.${type}`) ?? type,
    regionName: (region) => texts.get(`regions.${region}`) ?? region,
  };
}
