import type { APIApplicationCommandOptionChoice as Choice } from 'discord.js';
import type { Held } from '../../game/collection/listing.ts';
import type { Holding } from '../../game/collection/suggestions.ts';
import { english } from '../../words/language.ts';
import { figure } from '../legacy.ts';
import { speciesLabel } from '../looks.ts';
import { dexNumber } from '../text.ts';
import { calledBy, marksOf } from './pokemon-lines.ts';

export function holdingChoice(holding: Holding): Choice {
  return { name: `${speciesLabel(english, holding)} (${figure(holding.count)} held)`, value: String(holding.number) };
}

export function pokemonChoice(pokemon: Held): Choice {
  return {
    name: `${dexNumber(pokemon.number)} ${calledBy(english, pokemon)} · CP ${figure(pokemon.cp)}${marksOf(pokemon)}`,
    value: pokemon.id,
  };
}

export function cpChoice(pokemon: Held): Choice {
  return { name: `${pokemon.cp} · ${calledBy(english, pokemon)}${marksOf(pokemon)}`, value: pokemon.cp };
}
