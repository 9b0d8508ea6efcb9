import type { ItemId } from './items.ts';
import type { Catalog, Rarity } from './species.ts';

/** The figures that an owner may set. A mode adds its own under its name, with `declare module`. */
export interface GameRules {
  /** One wild Pokémon in this many is shiny, before streaks and items. */
  shinyOdds: number;
  /** Each catch in a shiny hunt makes the shiny this many percent likelier than it was. */
  shinyHuntPercent: number;
  /** The right answers without a new species after which a search brings one, or a new shiny. 0 means never. */
  droughtLimits: { species: number; shiny: number };
  /** How often a species of each rarity appears beside the others, before streaks. */
  rarityWeights: Record<Rarity, number>;
  /** The species that a trainer must have caught for a region to open, by its name. One that is left out is open. */
  regionGates: Record<string, number>;
  prices: Record<ItemId, number> & { candy: Record<Rarity, number> };
  /** In coins, before the day's taper. */
  rewards: {
    battle: { win: number; hintedWin: number; loss: number };
    puzzle: { par: number; win: number; loss: number };
    badge: { first: number; perPlace: number; champion: number };
    rematch: { first: number; perPlace: number };
    /** For a right answer to a silhouette. */
    expert: { right: number; onStreak: number };
    diplomaPerSpecies: number;
    /** By the trainer's rank. The weekly quest begins at the second. */
    quests: { daily: number[]; weekly: number[] };
    /** By id. An achievement that is left out pays what its area declares. */
    achievements: Record<string, number>;
  };
  /** A day's repeatable income fills these steps in order, and each pays its percentage. Past the last it pays nothing. */
  taper: { coins: number; percent: number }[];
}

/** The part of a game's content that decides which Pokémon a trainer meets. */
export interface Wilds {
  catalog: Catalog;
  rules: GameRules;
}
