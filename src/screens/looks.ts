import type { Species, SpeciesRef } from '../engine/species.ts';
import type { Language } from '../words/language.ts';
import { dexNumber, plain } from './text.ts';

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

/** False for a type that an owner made up. */
export const isKnownType = (type: string): boolean => TYPES.has(type);
export const typeEmoji = (type: string | undefined): string => TYPES.get(type)?.[0] ?? '❔';
export const colourOf = ({ types }: Typed): number => TYPES.get(types[0])?.[1] ?? COLOURS.grass;

/** Such as "Grass/Poison". Not yet safe for markdown. */
export function typeNames({ t, typeName }: Language, { types }: Typed): string {
  return types.length > 0 ? types.map(typeName).join('/') : t('shared.noType');
}

/** Markdown, such as "🍃 Grass · 🧪 Poison". */
export function typeLine({ typeName }: Language, { types }: Typed): string {
  return types.map((type) => `${typeEmoji(type)} ${plain(typeName(type))}`).join(' · ');
}

/** Such as "#025 Pikachu". Not yet safe for markdown. */
export function speciesLabel({ speciesName }: Language, species: SpeciesRef): string {
  return `${dexNumber(species.number)} ${speciesName(species)}`;
}

/** Markdown: the CP, the types and, for a rare or legendary species, its rarity. */
export function statsLine(language: Language, species: Species, cp: number): string {
  const { t } = language;
  const { rarity } = species;
  const parts = [`**${t('shared.cp', { cp })}**`, typeLine(language, species)];
  if (rarity === 'rare' || rarity === 'legendary') parts.push(t(`shared.${rarity}`));
  return parts.filter((part) => part !== '').join(' · ');
}
