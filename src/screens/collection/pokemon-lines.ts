// How one of a trainer's Pokémon is written in lists and menus.
import type { Pokemon } from '../../engine/collection/pokemon.ts';
import type { Held } from '../../game/collection/listing.ts';
import type { Language } from '../../words/language.ts';
import type { MenuOption } from '../controls.ts';
import { typeEmoji, typeNames } from '../looks.ts';
import { dexNumber, plain } from '../text.ts';

/** Not yet safe for markdown. */
export function calledBy({ t, speciesName }: Language, { nickname, species }: Held): string {
  if (!nickname) return speciesName(species);
  return t('collection.nicknamed', { nickname, species: speciesName(species) });
}

type Marked = Pick<Pokemon, 'shiny' | 'favourite'> & { onTeam?: boolean; evolvesIntoNew?: boolean };

/** Each mark comes with a space before it. */
export function marksOf({ shiny, favourite, onTeam, evolvesIntoNew }: Marked): string {
  return [shiny && ' ✨', favourite && ' ⭐', onTeam && ' 👥', evolvesIntoNew && ' 🆕'].filter(Boolean).join('');
}

export function pokemonLine(language: Language, pokemon: Held): string {
  const { species, cp } = pokemon;
  const name = plain(calledBy(language, pokemon));
  const strength = language.t('shared.cp', { cp });
  return `${typeEmoji(species.types[0])} \`${dexNumber(species.number)}\` **${name}** · ${strength}${marksOf(pokemon)}`;
}

export function pokemonOption(language: Language, pokemon: Held): MenuOption {
  const { id, species, cp } = pokemon;
  return {
    value: id,
    label: `${calledBy(language, pokemon)} · ${language.t('shared.cp', { cp })}${marksOf(pokemon)}`,
    description: `${dexNumber(species.number)} · ${typeNames(language, species)}`,
    emoji: typeEmoji(species.types[0]),
  };
}
