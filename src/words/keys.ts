import type { GetICUArgs } from '@schummar/icu-type-parser';
import type { English } from './english.generated.ts';

/** A file's name in data/locales/en, a dot, and a key in that file, such as `catching.escaped`. */
export type MessageKey = keyof English;

/** The keys of the messages that take no arguments. */
export type PlainKey = { [Key in MessageKey]: English[Key] extends `${string}{${string}` ? never : Key }[MessageKey];

/** A bare `{name}` takes only text, so that a number must say `{count, number}` and is formatted for its reader. */
type ArgumentTypes = { ICUArgument: string; ICUNumberArgument: number; ICUDateArgument: number };

/** The arguments of a message. For a union of keys, they are the arguments that would suit every one of them. */
export type ArgumentsOf<Key extends MessageKey> = (
  Key extends unknown
    ? (values: GetICUArgs<English[Key], ArgumentTypes>) => void
    : never
) extends (values: infer Values) => void
  ? Values
  : never;

/** Gives a message in one language. A wrong key, or a missing or mistyped argument, does not compile. */
export type Translate = <Key extends MessageKey>(
  key: Key,
  ...values: [Key] extends [PlainKey] ? [] : [ArgumentsOf<Key>]
) => string;

/** The keys that begin so, for one that ends in a name which an area declares. */
export type KeyUnder<Prefix extends string> = Extract<MessageKey, `${Prefix}${string}`>;
