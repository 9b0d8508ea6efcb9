// A theme's words: its translation for the reader, or else the rest of its file, or else a neutral message.
import { kept } from '../../engine/groups.ts';
import type { KeyUnder, MessageKey } from '../../words/keys.ts';
import type { Language } from '../../words/language.ts';
import type { Good } from './rules/goods.ts';
import { NAMES, type Name, type Wording } from './theme-file.ts';
import { FULL_CAST, type ThemeData } from './themes.ts';

/** About how many depots a map has. */
const USUAL_DEPOTS = 9;

type Without<Prefix extends string, Key> = Key extends `${Prefix}${infer Rest}` ? Rest : never;
type NeutralKey = Without<'trail-theme.', KeyUnder<'trail-theme.'>>;
type ThemeKey = Exclude<NeutralKey, Name> | `events.${string}`;
type Values = Record<string, string | number>;

function written<T>({ file }: ThemeData, { languageId }: Language, part: (wording: Wording) => T): T {
  return part(file.translations[languageId] ?? {}) ?? part(file);
}

export function themeName(theme: ThemeData, language: Language, name: Name): string {
  const named = written(theme, language, ({ title, goal, vehicle, animals, goods }) => {
    return { title, goal, vehicle, animals, ...goods }[name];
  });
  return named ?? language.t(`trail-theme.${name}`);
}

export function goodName(theme: ThemeData, language: Language, good: Good): string {
  return themeName(theme, language, good === 'oxen' ? 'animals' : good);
}

/** Every message takes the theme's names. They are worked out once for each theme and language. */
const namesKept = new WeakMap<ThemeData, Map<string, Values>>();

function namesOf(theme: ThemeData, language: Language): Values {
  const byLanguage = kept(namesKept, theme, () => new Map());
  const read = (): Values => Object.fromEntries(NAMES.map((name) => [name, themeName(theme, language, name)]));
  return kept(byLanguage, language.languageId, read);
}

/** Empty for a part that an event does not have. */
export function themeText(theme: ThemeData, language: Language, key: ThemeKey, values: Values = {}): string {
  const given = { ...namesOf(theme, language), ...values };
  const own = written(theme, language, ({ messages }) => messages?.[key]);
  if (own !== undefined) return language.format(own, given);
  const neutral = key.startsWith('events.') ? `trail-${key}` : `trail-theme.${key}`;
  const translate = language.t as (key: MessageKey, values: Values) => string;
  return language.hasMessage(neutral) ? translate(neutral, given) : '';
}

/** A full list of names begins anywhere, at the expedition's `cast`. A shorter one is seated from its first name. */
export function personName(theme: ThemeData, language: Language, place: number, cast: number): string {
  const { people } = theme;
  const party = written(theme, language, (wording) => wording.party) ?? [];
  const firstTraveller = party.length >= FULL_CAST ? 0 : (cast + 1) % people;
  const at = (place + people - firstTraveller) % people;
  return party[at] ?? language.t('trail-theme.person', { number: at + 1 });
}

export function placeName(theme: ThemeData, language: Language, place: number): string {
  const places = written(theme, language, (wording) => wording.places) ?? [];
  const at = place % Math.max(USUAL_DEPOTS, places.length);
  return places[at] ?? language.t('trail-theme.depot', { number: at + 1 });
}

export function quietText(theme: ThemeData, language: Language, place: number): string {
  const quiet = written(theme, language, (wording) => wording.quiet);
  return quiet?.[place % quiet.length] ?? language.t('trail-theme.quiet');
}
