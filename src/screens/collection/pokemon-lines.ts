// How one of a trainer's Pokémon is written in lists and menus.

import type { Pokemon } from '../../engine/pokemon.ts';
import type { Held } from '../../game/collection/listing.ts';
import type { Holding } from '../../game/collection/suggestions.ts';
import type { Language } from '../../words/language.ts';
import type { MenuOption } from '../controls.ts';
import { typeNames } from '../looks.ts';
import type { Reader } from '../reader.ts';
import { clip, dexNumber, lines, plain } from '../text.ts';

const MOST_FULL_NICKNAMES = 2;
const SHORT_NICKNAME = 10;

/** Not yet safe for markdown. */
export function calledBy({ t, speciesName }: Language, { nickname, species }: Held): string {
  if (!nickname) return speciesName(species);
  return t('collection.nicknamed', { nickname, species: speciesName(species) });
}

/** A nickname beside its species takes a second line on a phone, and a list has room for few of those. */
export function isCrowded(list: readonly Held[]): boolean {
  return list.filter(({ nickname }) => nickname).length > MOST_FULL_NICKNAMES;
}

/** The name for a crowded list. Not yet safe for markdown. */
export function shortName({ speciesName }: Language, { nickname, species }: Held): string {
  return nickname ? clip(nickname, SHORT_NICKNAME) : speciesName(species);
}

type Marked = Pick<Pokemon, 'shiny' | 'favourite'> & { onTeam?: boolean; evolvesIntoNew?: boolean };

/** Each mark comes with a space before it. */
export function marksOf({ shiny, favourite, onTeam, evolvesIntoNew }: Marked): string {
  return [shiny && ' ✨', favourite && ' ⭐', onTeam && ' 👥', evolvesIntoNew && ' 🆕'].filter(Boolean).join('');
}

/** What the marks of these Pokémon mean. */
export function markWords({ t }: Language, list: readonly Marked[]): string[] {
  const words = [
    list.some(({ shiny }) => shiny) && `✨ ${t('caught.mark.shiny')}`,
    list.some(({ favourite }) => favourite) && `⭐ ${t('caught.mark.favourite')}`,
    list.some(({ onTeam }) => onTeam) && `👥 ${t('caught.onTeam')}`,
    list.some(({ evolvesIntoNew }) => evolvesIntoNew) && t('caught.newMark'),
  ];
  return words.filter((word) => word !== false);
}

export function pokemonLine(reader: Reader, pokemon: Held, nameOf = calledBy): string {
  const { species, cp } = pokemon;
  const name = plain(nameOf(reader, pokemon));
  const strength = reader.t('shared.cp', { cp });
  return `${reader.typeEmoji(species.types[0])} \`${dexNumber(species.number)}\` **${name}** · ${strength}${marksOf(pokemon)}`;
}

/** A crowded list is in small print with short names, so that it fits a phone. */
export function pokemonLines(reader: Reader, list: readonly Held[]): string[] {
  if (isCrowded(list)) return list.map((pokemon) => `-# ${pokemonLine(reader, pokemon, shortName)}`);
  return list.map((pokemon) => pokemonLine(reader, pokemon));
}

export function pokemonOption(reader: Reader, pokemon: Held): MenuOption {
  const { id, species, cp } = pokemon;
  return {
    value: id,
    label: `${calledBy(reader, pokemon)} · ${reader.t('shared.cp', { cp })}${marksOf(pokemon)}`,
    description: [dexNumber(species.number), typeNames(reader, species), ...markWords(reader, [pokemon])].join(' · '),
    emoji: reader.typeEmoji(species.types[0]),
  };
}

const SPECIES_LISTED = 6;

/** The most numerous species, a line each, and how many others there are. */
export function speciesList({ t, speciesName, figure, typeEmoji }: Reader, holdings: readonly Holding[]): string {
  const listed = holdings.toSorted((a, b) => b.count - a.count).slice(0, SPECIES_LISTED);
  const others = holdings.length - listed.length;
  return lines(
    ...listed.map((one) => `${typeEmoji(one.types[0])} ${plain(speciesName(one))} × ${figure(one.count)}`),
    others > 0 && t('transfer.moreSpecies', { count: others }),
  );
}
