// The pictures that several areas show, with their alt text.

import type { Species } from '../engine/species.ts';
import { pictureOf } from '../pictures/picture.ts';
import type { Faceoff, Portrait } from '../pictures/scenes.ts';
import { drawFaceoff, drawLineup, drawPortrait } from '../pictures/scenes.ts';
import type { Look } from '../pictures/sprites.ts';
import type { Language } from '../words/language.ts';
import type { Screen } from './screen.ts';

/** A Pokémon to draw. `name` is what the alt text calls it. */
export type Figure = Look & { name: string; types: string[] };

export function asFigure({ speciesName }: Language, species: Species, shiny = false): Figure {
  return { name: speciesName(species), types: species.types, sprite: species.sprite, shiny };
}

const lookOf = ({ sprite, shiny }: Look): Look => ({ sprite, shiny: shiny ?? false });

export function portrait(
  { t, speciesName }: Language,
  moment: Portrait['moment'],
  species: Species,
  shiny = false,
): Screen['picture'] {
  return {
    of: pictureOf(drawPortrait, {
      kind: 'portrait',
      moment,
      type: species.types[0],
      look: { sprite: species.sprite, shiny },
    }),
    alt: t(`shared.alt.${moment}`, { species: speciesName(species), shiny: String(shiny) }),
  };
}

function faceoffAlt({ t }: Language, left: Figure | undefined, right: Figure | undefined): string {
  if (left && right) return t('shared.alt.faceoff', { left: left.name, right: right.name });
  const survivor = left ?? right;
  return survivor ? t('shared.alt.alone', { name: survivor.name }) : t('shared.alt.emptyField');
}

export function faceoff(
  language: Language,
  left: Figure | undefined,
  right: Figure | undefined,
  decided = false,
  teams?: Faceoff['teams'],
): Screen['picture'] {
  return {
    of: pictureOf(drawFaceoff, {
      kind: 'faceoff',
      type: (right ?? left)?.types[0],
      left: left ? lookOf(left) : null,
      right: right ? lookOf(right) : null,
      confetti: decided,
      teams,
    }),
    alt: faceoffAlt(language, left, right),
  };
}

export function lineup(
  { t, allOf }: Language,
  team: readonly Figure[],
  caption: 'team' | 'gift' | 'group' = 'team',
): Screen['picture'] {
  return {
    of: pictureOf(drawLineup, { kind: 'lineup', type: team[0]?.types[0], looks: team.map(lookOf) }),
    alt: t(`shared.alt.${caption}`, { names: allOf(team.map(({ name }) => name)) }),
  };
}
