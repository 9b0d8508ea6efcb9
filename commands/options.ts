// The kinds of option that several commands have. Each description is a message's key.
import { SlashCommandIntegerOption, SlashCommandStringOption, SlashCommandUserOption } from 'discord.js';
import { described } from '../src/discord/definition.ts';
import type { PlainKey } from '../src/words/keys.ts';

/** Text that the command's `suggest` completes. */
export function suggested(name: string, description: PlainKey): SlashCommandStringOption {
  return described(new SlashCommandStringOption(), name, description).setAutocomplete(true);
}

export function oneOf<Value extends string>(
  name: string,
  description: PlainKey,
  values: readonly Value[],
  labelOf: (value: Value) => PlainKey,
): SlashCommandStringOption {
  const choices = values.map((value) => ({ name: labelOf(value), value }));
  return described(new SlashCommandStringOption(), name, description).addChoices(choices);
}

export function wholeNumber(
  name: string,
  description: PlainKey,
  least: number,
  most: number,
): SlashCommandIntegerOption {
  return described(new SlashCommandIntegerOption(), name, description).setMinValue(least).setMaxValue(most);
}

export function somebody(name: string, description: PlainKey): SlashCommandUserOption {
  return described(new SlashCommandUserOption(), name, description).setRequired(true);
}
