import type { Pokemon } from '../engine/collection/pokemon.ts';
import type { Species } from '../engine/species.ts';
import type { Held } from '../game/collection/listing.ts';
import type { MenuOption } from './controls.ts';
import { dexNumber, figure, plain } from './text.ts';

export const COLOURS = { grass: 0x57b85f, gold: 0xf2b632, red: 0xe0483e, grey: 0x80848e, blue: 0x4f8fe6 };

const TYPES = new Map<string | undefined, [emoji: string, colour: number]>([
  ['Normal', ['⚪', 0xb5b29a]],
  ['Fire', ['🔥', 0xf07f33]],
  ['Water', ['💧', 0x4f8fe6]],
  ['Electric', ['⚡', 0xf5cf34]],
  ['Grass', ['🍃', 0x6cc251]],
  ['Ice', ['🧊', 0x8fd9dc]],
  ['Fighting', ['🥊', 0xc7443a]],
  ['Poison', ['🧪', 0xa84fb0]],
  ['Ground', ['🟤', 0xd8b45e]],
  ['Flying', ['🪶', 0x9fa8f0]],
  ['Psychic', ['🔮', 0xf4608f]],
  ['Bug', ['🐛', 0xa5b82a]],
  ['Rock', ['🪨', 0xb39d4a]],
  ['Ghost', ['👻', 0x7660a8]],
  ['Dragon', ['🐉', 0x7248ee]],
  ['Dark', ['🌑', 0x6b5a52]],
  ['Steel', ['🔩', 0xaeb4c8]],
  ['Fairy', ['🎀', 0xee9fc4]],
]);

type Typed = { types: readonly string[] };

export const typeEmoji = (type: string | undefined): string => TYPES.get(type)?.[0] ?? '❔';
export const colourOf = ({ types }: Typed): number => TYPES.get(types[0])?.[1] ?? COLOURS.grass;
export const typeNames = ({ types }: Typed): string => types.join('/') || 'No type';

/** Markdown, such as "🍃 Grass · 🧪 Poison". */
export function typeLine({ types }: Typed): string {
  return types.map((type) => `${typeEmoji(type)} ${plain(type)}`).join(' · ');
}

export function speciesLabel({ number, name }: Pick<Species, 'number' | 'name'>): string {
  return `${dexNumber(number)} ${name}`;
}

/** Not yet safe for markdown. */
export function calledBy({ nickname, species }: Held): string {
  return nickname ? `${nickname} (${species.name})` : species.name;
}

export function marksOf({
  shiny,
  favourite,
  onTeam,
}: Pick<Pokemon, 'shiny' | 'favourite'> & { onTeam?: boolean }): string {
  return `${shiny ? ' ✨' : ''}${favourite ? ' ⭐' : ''}${onTeam ? ' 👥' : ''}`;
}

export function pokemonLine(pokemon: Held): string {
  const { species, cp } = pokemon;
  return `${typeEmoji(species.types[0])} \`${dexNumber(species.number)}\` **${plain(calledBy(pokemon))}** · CP ${figure(cp)}${marksOf(pokemon)}`;
}

export function pokemonOption(pokemon: Held): MenuOption {
  const { id, species, cp } = pokemon;
  return {
    value: id,
    label: `${calledBy(pokemon)} · CP ${figure(cp)}${marksOf(pokemon)}`,
    description: `${dexNumber(species.number)} · ${typeNames(species)}`,
    emoji: typeEmoji(species.types[0]),
  };
}
