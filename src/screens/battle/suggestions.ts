import type { APIApplicationCommandOptionChoice as Choice } from 'discord.js';
import type { SpeciesRef } from '../../engine/species.ts';

/** The text is the value too, so that the player can go on typing after it. Numbers stand in when names will not fit. */
export function teamChoice(team: SpeciesRef[]): Choice {
  const names = team.map(({ name }) => name).join(', ');
  const text =
    names.length > 100 || team.some(({ name }) => /[,;]/.test(name))
      ? team.map(({ number }) => number).join(', ')
      : names;
  return { name: text, value: text };
}
