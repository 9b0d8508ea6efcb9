// Expert searches: a species that the trainer knows comes as a silhouette, and a right answer masters it.
import { type DexEntry, hasCaught } from '../collection/pokedex.ts';
import { type Dice, shuffled } from '../dice.ts';
import { CHOICES, type Encounter } from '../encounter.ts';
import type { GameRules } from '../game-rules.ts';
import type { Region, Species } from '../species.ts';
import type { Trainer } from '../trainer.ts';

/** A trainer knows a species after this many right answers. */
export const ANSWERS_TO_KNOW = 4;
/** Expert searches are offered to a trainer who knows this many species. */
export const KNOWN_FOR_OFFER = 10;
/** What a silhouette multiplies a right answer's points on the tracking meter by. */
export const EXPERT_TRACKING = 1.5;
/** From this streak on, a right answer pays more. Pressing blindly hardly ever gets there. */
export const PAYING_STREAK = 5;

/** Whether it can come as a silhouette. A form that was never caught cannot, since its shape would be new. */
export function isKnown(species: Species, entry: DexEntry | undefined): boolean {
  if (species.sprite === null || !entry) return false;
  return entry.timesRight >= ANSWERS_TO_KNOW && hasCaught(entry, species.form);
}

/** Says whether the species was not mastered before. */
export function markMastered(trainer: Trainer, entry: DexEntry): boolean {
  if (entry.mastered) return false;
  entry.mastered = true;
  trainer.speciesMastered = (trainer.speciesMastered ?? 0) + 1;
  return true;
}

/** Whether its diploma is gilded. A species without a picture cannot be mastered, and need only be caught. */
export function isRegionMastered({ species }: Region, dex: readonly DexEntry[]): boolean {
  const entries = new Map(dex.map((entry) => [entry.number, entry]));
  const isDone = ({ number, sprite }: Species): boolean | undefined =>
    sprite === null ? entries.get(number)?.caught : entries.get(number)?.mastered;
  return species.every(isDone) && species.some(({ sprite }) => sprite !== null);
}

/** `streak` counts the answer that is being paid. */
export function expertCoins({ rewards: { expert } }: GameRules, streak: number): number {
  return streak >= PAYING_STREAK ? expert.onStreak : expert.right;
}

/** Makes an open expert search an ordinary one. */
export function giveName(encounter: Encounter): void {
  delete encounter.expert;
  encounter.trackingBoost = (encounter.trackingBoost ?? EXPERT_TRACKING) / EXPERT_TRACKING;
}

/** How a search came by its species. */
export interface Draw {
  pool: readonly Species[];
  /** Those of the pool that the trainer knows, in order of number. */
  known: readonly Species[];
  /** Draws once more, in the same way. */
  from(pool: readonly Species[]): Species;
  /** Whether anything but its rarity makes it come more often, as a lure or a recent miss does. */
  isFavoured(species: Species): boolean;
}

/** The other numbers come from a fixed block of about this many of the known species. */
const BLOCK = 8;
const MOST_DRAWS = 100;

function blockAround(member: Species, all: readonly Species[]): Species[] {
  const blocks = Math.max(1, Math.floor(all.length / BLOCK));
  const blockOf = (index: number): number => Math.floor((index * blocks) / all.length);
  const block = blockOf(all.indexOf(member));
  return all.filter((_, index) => blockOf(index) === block);
}

/**
 * The answer and two others, shuffled. The trainer knows what each number stands for, so each must be as likely as the
 * answer was: the others are known too, and are drawn as it was. Those that nothing favours keep to one block, which
 * makes them neighbours. `spare` makes up the three for a trainer who knows too few.
 */
export function drawSuspects(dice: Dice, answer: Species, draw: Draw, spare: readonly Species[]): Species[] {
  const known = new Set(draw.known);
  const unfavoured = draw.known.filter((species) => !draw.isFavoured(species));
  const suspects = [answer];
  const isNew = (species: Species): boolean => suspects.every(({ number }) => number !== species.number);

  for (let draws = 0; draws < MOST_DRAWS && suspects.length < CHOICES; draws++) {
    const drawn = draw.from(draw.pool);
    if (!known.has(drawn)) continue;
    const neighbour = draw.isFavoured(drawn) ? undefined : suspects.find((species) => !draw.isFavoured(species));
    const suspect = neighbour ? draw.from(blockAround(neighbour, unfavoured)) : drawn;
    if (isNew(suspect)) suspects.push(suspect);
  }
  for (const species of [...shuffled(dice, draw.known), ...spare]) {
    if (suspects.length < CHOICES && isNew(species)) suspects.push(species);
  }
  return shuffled(dice, suspects);
}
