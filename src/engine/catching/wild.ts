import { chance, type Dice, pick, pickWeighted, roll, shuffled } from '../dice.ts';
import { CHOICES, type Wild } from '../encounter.ts';
import type { GameRules, Wilds } from '../game-rules.ts';
import { isFeatured, type Odds, rarityBonus, shinyMultiplier } from '../odds.ts';
import { clampCp } from '../pokemon.ts';
import { type Catalog, knownSpecies, type Rarity, refOf, type Species } from '../species.ts';

/** The place of a wrong number for a clue to strike out. It is drawn by lot, or its place would hint at the answer. */
export function pickWrongPlace(dice: Dice, { choices, number }: Wild): number {
  const wrongNumbers = choices.filter((choice) => choice !== number);
  return choices.indexOf(pick(dice, wrongNumbers));
}

const GAIN_PER_STREAK: Record<Rarity, number> = { common: 0, uncommon: 1.5, rare: 3, legendary: 3 };
const STREAK_CAP = 10;
/** The share of searches that bring one of the species that the trainer lately missed. */
const MISSED_SHARE = 0.1;
/** How many neighbouring numbers the decoys come from, by how often the species was answered rightly. */
const DECOY_SPAN = [Number.POSITIVE_INFINITY, 50, 25, 25, 12];

export function shinyChance(rules: GameRules, streak: number, odds: Odds = []): number {
  const streakFactor = 1 + Math.min(streak, STREAK_CAP) * 0.05;
  return Math.min(1, (streakFactor * shinyMultiplier(odds)) / rules.shinyOdds);
}

function weightAt({ rarityWeights }: GameRules, streak: number, odds: Odds): (species: Species) => number {
  const steps = Math.min(streak, STREAK_CAP) + rarityBonus(odds);
  return ({ rarity }) => rarityWeights[rarity] * (1 + GAIN_PER_STREAK[rarity] * steps);
}

/** The species of the first feature whose share this draw falls in, if there is one. */
function featuredPool(dice: Dice, pool: readonly Species[], odds: Odds): Species[] | undefined {
  for (const { featured } of odds) {
    if (!featured || !chance(dice, featured.share)) continue;
    const featuredSpecies = pool.filter((species) => isFeatured(featured, species));
    if (featuredSpecies.length > 0) return featuredSpecies;
  }
  return undefined;
}

/** Give {@link meetWild} the same streak and odds, so that its decoys are as rare as the answer. */
export function pickSpecies(
  dice: Dice,
  { rules }: Wilds,
  pool: readonly Species[],
  streak: number,
  missed: readonly number[],
  odds: Odds = [],
): Species {
  if (chance(dice, MISSED_SHARE)) {
    const missedSpecies = pool.filter((species) => missed.includes(species.number));
    if (missedSpecies.length > 0) return pick(dice, missedSpecies);
  }
  return pickWeighted(dice, featuredPool(dice, pool, odds) ?? pool, weightAt(rules, streak, odds));
}

/**
 * Decoys come from a fixed block of the region, not from either side of the answer, and are as likely to be rare as
 * the answer is. Otherwise the middle number, or the lowest, would be right more than one time in three.
 */
function neighboursOf(catalog: Catalog, species: Species, timesRight: number): Species[] {
  // A form's decoys are its species'. Among the numbers of the form's own region, the answer would stand out.
  const home = (knownSpecies(catalog, species.number) ?? species).region;
  const own = catalog.regions.find(({ name }) => name === home)?.species ?? [];
  const region = own.length >= CHOICES ? own : catalog.all;
  const span = DECOY_SPAN[Math.min(timesRight, DECOY_SPAN.length - 1)] ?? region.length;
  const blocks = Math.max(1, Math.floor(region.length / span));
  const blockOf = (index: number): number => Math.floor((index * blocks) / region.length);
  const block = blockOf(region.findIndex(({ number }) => number === species.number));
  return region.filter(({ number }, index) => blockOf(index) === block && number !== species.number);
}

/** The catalog must list at least {@link CHOICES} species. */
export function meetWild(
  dice: Dice,
  { catalog, rules }: Wilds,
  species: Species,
  streak = 0,
  timesRight = 0,
  odds: Odds = [],
): Wild {
  const choices = [species.number];
  const neighbours = neighboursOf(catalog, species, timesRight);
  while (choices.length < CHOICES) {
    const unused = neighbours.filter(({ number }) => !choices.includes(number));
    choices.push(pickWeighted(dice, unused, weightAt(rules, streak, odds)).number);
  }
  return {
    ...refOf(species),
    cp: clampCp(species.strength * (0.7 + 0.6 * roll(dice))),
    shiny: chance(dice, shinyChance(rules, streak, odds)),
    choices: shuffled(dice, choices),
  };
}
