import type { Types } from '../content/content.ts';
import type { Species, SpeciesRef } from '../engine/species.ts';
import type { Language } from '../words/language.ts';
import { dexNumber, plain } from './text.ts';

export const COLOURS = { grass: 0x57b85f, gold: 0xf2b632, red: 0xe0483e, grey: 0x80848e, blue: 0x4f8fe6 };

type Typed = { types: readonly string[] };

export interface TypeLooks {
  typeEmoji(type: string | undefined): string;
  /** The colour of the first type. */
  colourOf(typed: Typed): number;
}

export function typeLooksOf({ looks }: Types): TypeLooks {
  return {
    typeEmoji: (type = '') => looks.get(type)?.emoji ?? '❔',
    colourOf: ({ types: [type = ''] }) => looks.get(type)?.colour ?? COLOURS.grass,
  };
}

/** Such as "Grass/Poison". Not yet safe for markdown. */
export function typeNames({ t, typeName }: Language, { types }: Typed): string {
  return types.length > 0 ? types.map(typeName).join('/') : t('shared.noType');
}

/** Markdown, such as "🍃 Grass · 🧪 Poison". */
export function typeLine({ typeName, typeEmoji }: Language & TypeLooks, { types }: Typed): string {
  return types.map((type) => `${typeEmoji(type)} ${plain(typeName(type))}`).join(' · ');
}

/** Such as "#025 Pikachu". Not yet safe for markdown. */
export function speciesLabel({ speciesName }: Language, species: SpeciesRef): string {
  return `${dexNumber(species.number)} ${speciesName(species)}`;
}

/** Markdown: the CP, the types and, for a rare or legendary species, its rarity. */
export function statsLine(language: Language & TypeLooks, species: Species, cp: number): string {
  const { t } = language;
  const { rarity } = species;
  const parts = [`**${t('shared.cp', { cp })}**`, typeLine(language, species)];
  if (rarity === 'rare' || rarity === 'legendary') parts.push(t(`shared.${rarity}`));
  return parts.filter((part) => part !== '').join(' · ');
}
