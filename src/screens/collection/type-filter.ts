// Choosing one type to filter by, from a menu or from suggestions. /caught and /market both offer it.
import type { APIApplicationCommandOptionChoice as Choice } from 'discord.js';
import { exactFirst, fitsTyped } from '../../content/names.ts';
import type { Language } from '../../words/language.ts';
import type { MenuOption } from '../controls.ts';
import type { Reader } from '../reader.ts';

const TYPE_PREFIX = 'type:';

/** At most `room` lines. The chosen type is always among them, so that it can be unticked. */
export function typeOptions(
  { typeName, typeEmoji }: Reader,
  types: readonly string[],
  chosen: string | null,
  room: number,
): MenuOption[] {
  const chosenFirst = new Set(chosen === null ? types : [chosen, ...types]);
  const offered = [...chosenFirst].slice(0, room).sort();
  return offered.map((type) => ({
    value: TYPE_PREFIX + type,
    label: typeName(type),
    emoji: typeEmoji(type),
    chosen: type === chosen,
  }));
}

/** The types that were ticked. */
export function typesFromMenu(values: readonly string[]): string[] {
  return values.filter((value) => value.startsWith(TYPE_PREFIX)).map((value) => value.slice(TYPE_PREFIX.length));
}

/** A filter has one type, so a newly ticked one replaces the one before. */
export function typeFromMenu(before: string | null, values: readonly string[]): string | null {
  const ticked = typesFromMenu(values);
  const candidates = ticked.length > 1 ? ticked.filter((type) => type !== before) : ticked;
  return candidates[0] ?? null;
}

export function typeChoices({ typeName }: Language, types: readonly string[], typed: string): Choice[] {
  const found = types
    .map((type) => ({ name: typeName(type), value: type }))
    .filter(({ name }) => fitsTyped(name, typed));
  return exactFirst(found, typed, ({ name }) => [name]);
}
