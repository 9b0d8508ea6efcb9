// The numbers that achievements are measured in.
import type { Trainer } from '../trainer.ts';

/** Its words are the message `achievements.task.<measure>`. */
export type Measure = string;

/** A measure that is left out is 0. */
export type Measures = Record<Measure, number>;

export function coreCounters(trainer: Trainer): Measures {
  return {
    species: trainer.speciesCaught,
    catches: trainer.catches,
    streak: trainer.bestStreak,
    badges: trainer.badges,
    battles: trainer.battlesWon,
  };
}
