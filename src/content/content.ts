import type { TypeCycles } from '../engine/battle/classic-rules.ts';
import type { TypeChart } from '../engine/battle/gym-rules.ts';
import type { League } from '../engine/battle/league.ts';
import type { CalendarLine } from '../engine/catching/seasons.ts';
import type { GameRules } from '../engine/game-rules.ts';
import type { Catalog } from '../engine/species.ts';
import type { SpeciesPictures } from '../packs/pictures.ts';
import type { Scenery, Sprites } from '../pictures/sprites.ts';
import type { Words } from '../words/words.ts';

export interface Types {
  chart: TypeChart;
  cycles: TypeCycles;
  /** `gem` is the item sprite that stands beside a lure of this type. A type that is left out gets a plain look. */
  looks: ReadonlyMap<string, { emoji: string; colour: number; gem?: string; scenery?: Scenery }>;
}

export interface CoreContent {
  catalog: Catalog;
  /** The files of the packs' pictures, by a species' `sprite`. */
  pictureFiles: ReadonlyMap<string, SpeciesPictures>;
  types: Types;
  sprites: Sprites;
  /** Whether no two of these sprites look alike as silhouettes. It rejects if a pack's picture cannot be read. */
  canTellApart(sprites: readonly (string | null)[]): Promise<boolean>;
  words: Words;
  /** The first is open from the start, and a trainer's `badges` counts its leaders. */
  leagues: League[];
  /** In order of date. */
  seasons: CalendarLine[];
}

/** A mode adds its own part with `declare module`. */
export interface Content extends CoreContent {
  rules: GameRules;
}
