import type { APIApplicationCommandOptionChoice as Choice } from 'discord.js';
import type { RegionGate } from '../../engine/catching/regions.ts';
import type { SpeciesRef } from '../../engine/species.ts';
import type { Held } from '../../game/collection/listing.ts';
import type { Holding } from '../../game/collection/suggestions.ts';
import { calledBy, marksOf, speciesLabel } from '../looks.ts';
import { dexNumber, figure } from '../text.ts';

export function regionChoice({ region, open, opensAt }: RegionGate): Choice {
  return { name: open ? region.name : `${region.name} (opens at ${opensAt} species caught)`, value: region.name };
}

export function holdingChoice(holding: Holding): Choice {
  return { name: `${speciesLabel(holding)} (${figure(holding.count)} held)`, value: String(holding.number) };
}

export function pokemonChoice(pokemon: Held): Choice {
  return {
    name: `${dexNumber(pokemon.number)} ${calledBy(pokemon)} · CP ${figure(pokemon.cp)}${marksOf(pokemon)}`,
    value: pokemon.id,
  };
}

export function cpChoice(pokemon: Held): Choice {
  return { name: `${pokemon.cp} · ${calledBy(pokemon)}${marksOf(pokemon)}`, value: pokemon.cp };
}

/** The text is the value too, so that the player can go on typing after it. Numbers stand in when names will not fit. */
export function teamChoice(team: SpeciesRef[]): Choice {
  const names = team.map(({ name }) => name).join(', ');
  const text =
    names.length > 100 || team.some(({ name }) => /[,;]/.test(name))
      ? team.map(({ number }) => number).join(', ')
      : names;
  return { name: text, value: text };
}
