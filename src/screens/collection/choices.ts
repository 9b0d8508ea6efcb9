// What autocomplete shows of a trainer's Pokémon.

import type { APIApplicationCommandOptionChoice as Choice } from 'discord.js';
import { searchSpecies } from '../../content/names.ts';
import { idOf } from '../../engine/species.ts';
import { MOST_CHOICES } from '../../game/choices.ts';
import type { Held } from '../../game/collection/listing.ts';
import type { Holding } from '../../game/collection/suggestions.ts';
import type { Language } from '../../words/language.ts';
import { speciesLabel } from '../looks.ts';
import type { Reader } from '../reader.ts';
import { clip, dexNumber } from '../text.ts';
import { calledBy, marksOf } from './pokemon-lines.ts';

/** Leaves room for the CP and the marks in a label's 100 characters. */
const LONGEST_NAME = 60;

export function heldSpeciesChoice(language: Language, holding: Holding): Choice {
  const name = language.t('collection.heldSpecies', { species: speciesLabel(language, holding), count: holding.count });
  return { name, value: String(idOf(holding)) };
}

export function heldCpChoice(language: Language, pokemon: Held): Choice {
  return { name: `${pokemon.cp} · ${calledBy(language, pokemon)}${marksOf(pokemon)}`, value: pokemon.cp };
}

/** Pokémon that would look the same are numbered from the second on, so that each label names one of them. */
export function pokemonChoices(language: Language, suggested: readonly Held[]): Choice[] {
  const timesUsed = new Map<string, number>();
  return suggested.map((pokemon) => {
    const name = clip(calledBy(language, pokemon), LONGEST_NAME);
    const strength = language.t('shared.cp', { cp: pokemon.cp });
    const label = `${dexNumber(pokemon.number)} ${name} · ${strength}${marksOf(pokemon)}`;
    const place = (timesUsed.get(label) ?? 0) + 1;
    timesUsed.set(label, place);
    return { name: place === 1 ? label : `${label} (${place})`, value: pokemon.id };
  });
}

/** What autocomplete offers for any species or form that is in play. */
export function speciesChoices(reader: Reader, typed: string): Choice[] {
  const { words, catalog } = reader.setup.content;
  const found = searchSpecies(words, catalog.withForms, typed, reader.languageId).slice(0, MOST_CHOICES);
  return found.map((species) => ({ name: speciesLabel(reader, species), value: String(idOf(species)) }));
}
