import { z } from 'zod';
import { RANKS } from '../engine/quests/ranks.ts';
import { RARITIES } from '../engine/species.ts';

export const coins = z.int().min(0).max(1_000_000);
const price = coins.min(1);
const candyPrice = coins.min(2, 'Give at least 2: a candy sells for a coin, so a cheaper one would let coins be made');
const rarity = z.enum(RARITIES);

/** The core's part of `GameRules`. */
export const coreRules = z.strictObject({
  shinyOdds: z.number().min(1),
  shinyHuntPercent: z.int().min(1).max(100),
  droughtLimits: z.strictObject({ species: z.int().min(0), shiny: z.int().min(0) }),
  rarityWeights: z.record(rarity, z.number().positive()),
  regionGates: z.record(z.string(), z.int().min(0)),
  prices: z.strictObject({
    lure: price,
    charm: price,
    radar: price,
    incense: price,
    candy: z.record(rarity, candyPrice),
  }),
  rewards: z.strictObject({
    battle: z.strictObject({ win: coins, hintedWin: coins, loss: coins }),
    puzzle: z.strictObject({ par: coins, win: coins, loss: coins }),
    badge: z.strictObject({ first: coins, perPlace: coins, champion: coins }),
    rematch: z.strictObject({ first: coins, perPlace: coins }),
    expert: z.strictObject({ right: coins, onStreak: coins }),
    diplomaPerSpecies: coins,
    quests: z.strictObject({
      daily: z.array(coins).length(RANKS.length),
      weekly: z.array(coins).length(RANKS.length - 1),
    }),
    // Screens take an achievement without coins for one that was paid before.
    achievements: z.record(z.string(), coins.min(1)),
  }),
  taper: z.array(z.strictObject({ coins, percent: z.int().min(1).max(100) })),
});
