import { dayOf } from '../calendar.ts';
import { type DexEntry, markCaught } from '../collection/pokedex.ts';
import type { Outcome, Wild } from '../encounter.ts';
import { raiseRank, recordDeed } from '../quests/quests.ts';
import { refOf } from '../species.ts';
import type { Trainer } from '../trainer.ts';

export const CATCH_CANDY = 3;

const MISSES_REMEMBERED = 10;

export interface Guess {
  number: number;
  /** Whether a clue had struck out one of the wrong numbers. */
  clued: boolean;
  /** Set where the trainer races others. Such a guess neither ends a streak nor adds to it. */
  sparesStreak: boolean;
  /** Whether the catch would count for the quest that asks for strong ones. */
  isStrong: boolean;
  at: number;
}

/** Scores a guess in the trainer and in the species' Pokédex entry. The caller boxes the Pokémon if it was right. */
export function scoreGuess(trainer: Trainer, entry: DexEntry, wild: Wild, guess: Guess): Outcome {
  const outcome: Outcome = {
    guessed: guess.number,
    caughtId: null,
    candies: entry.candies,
    firstCatch: false,
    recordCp: false,
    streak: guess.sparesStreak ? 0 : trainer.streak,
    recordStreak: false,
    questDone: false,
    openedRegion: null,
  };
  trainer.guesses++;
  trainer.missed = trainer.missed.filter((number) => number !== wild.number);
  if (guess.number !== wild.number) {
    if (!guess.sparesStreak) trainer.streak = 0;
    trainer.missed = [...trainer.missed, wild.number].slice(-MISSES_REMEMBERED);
    return outcome;
  }

  const day = dayOf(guess.at);
  trainer.catches++;
  trainer.lastCaught = refOf(wild);
  entry.timesRight++;
  entry.candies += CATCH_CANDY;
  outcome.candies = entry.candies;
  outcome.firstCatch = markCaught(trainer, entry, wild.form, wild.shiny);
  outcome.recordCp = trainer.bestCp > 0 && wild.cp > trainer.bestCp;
  trainer.bestCp = Math.max(trainer.bestCp, wild.cp);
  const catchQuestDone = recordDeed(trainer.quests, day, 'catch');
  const strongQuestDone = recordDeed(trainer.quests, day, 'strong-catch', guess.isStrong ? 1 : 0);
  outcome.questDone = catchQuestDone || strongQuestDone;
  raiseRank(trainer.quests, trainer.catches);
  if (guess.sparesStreak) return outcome;
  if (guess.clued) return { ...outcome, clued: true };

  trainer.streak++;
  outcome.streak = trainer.streak;
  outcome.recordStreak = trainer.streak > trainer.bestStreak;
  trainer.bestStreak = Math.max(trainer.bestStreak, trainer.streak);
  const streakQuestDone = recordDeed(trainer.quests, day, 'streak', trainer.streak);
  return { ...outcome, questDone: outcome.questDone || streakQuestDone };
}
