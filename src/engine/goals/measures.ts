// The numbers that achievements are measured in.
import type { Trainer } from '../trainer.ts';

/** What a trainer's own record counts. None ever falls, and no transfer or Undo changes one. */
export function countersOf(trainer: Trainer) {
  return {
    species: trainer.speciesCaught,
    catches: trainer.catches,
    streak: trainer.bestStreak,
    badges: trainer.badges,
    battles: trainer.battlesWon,
    duels: trainer.ratedDuels,
    puzzles: trainer.daily.solved,
    'puzzle-streak': trainer.daily.bestStreak,
    'trail-score': trainer.trailBest,
  };
}

/** What happens seldom enough to be counted, as it happens, in a record of its own. */
export const FEATS = ['shinies', 'tracked', 'leagues', 'trades', 'deals', 'raids'] as const;
export type Feat = (typeof FEATS)[number];

export type Measure = keyof ReturnType<typeof countersOf> | Feat | 'legendaries';

/** A measure that is left out is 0. */
export type Measures = Partial<Record<Measure, number>>;
