import type { APIApplicationCommandOptionChoice as Choice } from 'discord.js';
import type { SpeciesRef } from '../../engine/species.ts';
import { NAME_SEPARATOR } from '../../game/battle/typed-team.ts';
import { LONGEST_CHOICE } from '../../game/choices.ts';
import type { Language } from '../../words/language.ts';

/** A team as a player would type it. Numbers stand in when the names are too long or could not be read back. */
export function typedTeam({ speciesName }: Language, team: readonly SpeciesRef[]): string {
  const names = team.map(speciesName);
  const text = names.join(', ');
  if (text.length <= LONGEST_CHOICE && !names.some((name) => NAME_SEPARATOR.test(name))) return text;
  return team.map(({ number }) => number).join(', ');
}

/** The text is the value too, so that the player can go on typing after it. */
export function teamChoice(language: Language, team: readonly SpeciesRef[]): Choice {
  const text = typedTeam(language, team);
  return { name: text, value: text };
}
