// The part that expert searches and mastery have in a search. A trainer who has them off reads and writes nothing more.
import {
  ANSWERS_TO_KNOW,
  type Draw,
  drawSuspects,
  EXPERT_TRACKING,
  expertCoins,
  giveName,
  isKnown,
  isRegionMastered,
  KNOWN_FOR_OFFER,
  markMastered,
} from '../../engine/catching/expert.ts';
import { pickSpecies } from '../../engine/catching/wild.ts';
import type { DexEntry } from '../../engine/collection/pokedex.ts';
import type { Encounter, Outcome } from '../../engine/encounter.ts';
import { isFeatured, type Odds } from '../../engine/odds.ts';
import { idOf, type Species, speciesOf } from '../../engine/species.ts';
import { earnCoins } from '../coins/coins.ts';
import { editEntry, readDex } from '../collection/dex.ts';
import type { Game, Visit } from '../game.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';

/** The share of searches for species that are known and not mastered. Without it, a rare one would hardly ever be. */
const UNMASTERED_SHARE = 0.1;
/** After this many sets of three with look-alikes among them, the species comes by name. */
const MOST_TRIES = 8;

async function readEntries(turn: Turn): Promise<Map<number, DexEntry>> {
  const dex = await readDex(turn);
  return new Map(dex.map((entry) => [entry.number, entry]));
}

export async function masteryOdds(turn: Turn, pool: readonly Species[]): Promise<Odds> {
  if (!turn.trainer.expert) return [];
  const entries = await readEntries(turn);
  const unmastered = pool.filter((species) => {
    const entry = entries.get(species.number);
    return isKnown(species, entry) && !entry?.mastered;
  });
  return [{ featured: { share: UNMASTERED_SHARE, species: unmastered.map(idOf) } }];
}

async function areFair({ content, log }: Game, suspects: readonly Species[]): Promise<boolean> {
  try {
    return await content.canTellApart(suspects.map(({ sprite }) => sprite));
  } catch (error) {
    log.warn({ err: error }, 'A picture could not be read, and was left out of an expert search');
    return false;
  }
}

/**
 * Makes a silhouette of a Pokémon that was just drawn from `pool`, if the trainer knows it. A shiny is too much to lose
 * that way. One that is tracked or due back is not drawn, so it never comes here: the trainer expects it.
 */
export async function hideIfKnown<Met extends Pick<Encounter, 'wild' | 'trackingBoost' | 'expert'>>(
  turn: Turn,
  met: Met,
  pool: readonly Species[],
  odds: Odds,
): Promise<Met> {
  const { game, trainer } = turn;
  if (!trainer.expert || met.wild.shiny) return met;
  const entries = await readEntries(turn);
  const known = pool.filter((species) => isKnown(species, entries.get(species.number)));
  const answer = known.find((species) => idOf(species) === idOf(met.wild));
  if (!answer) return met;

  const dice = game.newDice();
  const draw: Draw = {
    pool,
    known: known.toSorted((a, b) => a.number - b.number),
    from: (among) => pickSpecies(dice, game.content, among, trainer.streak, trainer.missed, odds),
    isFavoured: (species) =>
      trainer.missed.includes(species.number) || odds.some(({ featured }) => featured && isFeatured(featured, species)),
  };
  const spare = met.wild.choices.flatMap((number) => game.catalog.byNumber.get(number) ?? []);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const suspects = drawSuspects(dice, answer, draw, spare);
    if (!(await areFair(game, suspects))) continue;
    const wild = { ...met.wild, choices: suspects.map(({ number }) => number) };
    return { ...met, wild, expert: true, trackingBoost: (met.trackingBoost ?? 1) * EXPERT_TRACKING };
  }
  return met;
}

/** Masters the species and pays, if this guess was a right one at a silhouette. */
export async function settleMastery(turn: Turn, encounter: Encounter, outcome: Outcome): Promise<void> {
  if (!encounter.expert || !outcome.caughtId) return;
  const { catalog, content } = turn.game;
  const first = markMastered(turn.trainer, await editEntry(turn, encounter.wild));
  const { paid, full } = await earnCoins(turn, 'expert', expertCoins(content.rules, outcome.streak));
  encounter.mastery = { first, paid, full };
  if (!first) return;
  const home = catalog.byNumber.get(encounter.wild.number)?.region;
  const region = catalog.regions.find(({ name }) => name === home);
  if (region && isRegionMastered(region, await readDex(turn))) encounter.mastery.gilded = region.name;
}

/** Call it after each right answer, wherever it was given. */
export function countIfNowKnown({ game, trainer }: Turn, entry: DexEntry): void {
  if (trainer.speciesKnown === undefined || entry.timesRight !== ANSWERS_TO_KNOW) return;
  if (speciesOf(game.catalog, entry).sprite !== null) trainer.speciesKnown++;
}

export async function offerExpertOnce(turn: Turn, encounter: Encounter): Promise<void> {
  const { game, trainer } = turn;
  if (trainer.expert !== undefined || !encounter.outcome?.caughtId) return;
  // The offer waits for a result that has room for it.
  if (encounter.nudge || encounter.finished) return;
  if (trainer.speciesKnown === undefined) {
    const entries = await readEntries(turn);
    trainer.speciesKnown = game.catalog.all.filter((species) => isKnown(species, entries.get(species.number))).length;
  }
  if (trainer.speciesKnown < KNOWN_FOR_OFFER) return;
  trainer.expert = false;
  encounter.offersExpert = true;
}

/** Switching off names a silhouette that is waiting, as Clue would. Switching on never hides what was named. */
export function switchExpert(visit: Visit, on: boolean): Promise<void> {
  return play(visit, async ({ trainer }) => {
    trainer.expert = on;
    const { encounter } = trainer;
    if (!on && encounter?.expert && !encounter.outcome) giveName(encounter);
  });
}
