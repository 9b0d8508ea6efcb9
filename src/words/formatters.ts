import type { Formatters } from 'intl-messageformat';
import { kept } from '../engine/groups.ts';

/** Makes one formatter for each set of options. */
function remembered<Options, Formatter>(
  make: (options?: Options) => Formatter,
): (locales?: unknown, options?: Options) => Formatter {
  const made = new Map<string, Formatter>();
  return (_locales, options) => kept(made, options ? JSON.stringify(options) : '', () => make(options));
}

/** For all the messages of one language. Each would otherwise build `Intl` formatters of its own, which are large. */
export function sharedFormatters(locale: string): Formatters {
  return {
    getNumberFormat: remembered((options) => new Intl.NumberFormat(locale, options as Intl.NumberFormatOptions)),
    getDateTimeFormat: remembered((options?: Intl.DateTimeFormatOptions) => new Intl.DateTimeFormat(locale, options)),
    getPluralRules: remembered((options?: Intl.PluralRulesOptions) => new Intl.PluralRules(locale, options)),
  };
}
