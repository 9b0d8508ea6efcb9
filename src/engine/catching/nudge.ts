import type { Nudge } from '../encounter.ts';
import { TEAM_SIZE } from '../pokemon.ts';
import { heldBy, type Trainer } from '../trainer.ts';

/** A newcomer learns to catch undisturbed for this many guesses. */
const QUIET_GUESSES = 15;

export function isNewcomer({ guesses }: Trainer): boolean {
  return guesses <= QUIET_GUESSES;
}

function hasTriedAnotherMode({ badges, battlesWon, daily, trailBest }: Trainer): boolean {
  return badges > 0 || battlesWon > 0 || daily.day > 0 || trailBest > 0;
}

/** The nudge that suits a trainer who has just guessed, if the moment has come. The caller gives it only once. */
export function nudgeFor(trainer: Trainer): Nudge | undefined {
  if (isNewcomer(trainer)) return undefined;
  if (hasTriedAnotherMode(trainer)) return undefined;
  return heldBy(trainer) >= TEAM_SIZE ? 'gym' : 'home';
}
