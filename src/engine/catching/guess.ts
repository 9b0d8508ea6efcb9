import { dayOf } from '../calendar.ts';
import { type DexEntry, markCaught } from '../collection/pokedex.ts';
import { recordDeed } from '../profile/quests.ts';
import type { Trainer } from '../trainer.ts';
import type { Outcome } from './encounter.ts';
import type { Wild } from './wild.ts';

export const CATCH_CANDY = 3;

const MISSES_REMEMBERED = 10;

/** Scores a guess in the trainer and in the species' Pokédex entry. The caller boxes the Pokémon if it was right. */
export function scoreGuess(trainer: Trainer, entry: DexEntry, wild: Wild, guessed: number, now: number): Outcome {
  const outcome: Outcome = {
    guessed,
    caughtId: null,
    candies: entry.candies,
    firstCatch: false,
    recordCp: false,
    streak: trainer.streak,
    recordStreak: false,
    questDone: false,
    openedRegion: null,
  };
  trainer.guesses++;
  trainer.missed = trainer.missed.filter((number) => number !== wild.number);
  if (guessed !== wild.number) {
    trainer.streak = 0;
    trainer.missed = [...trainer.missed, wild.number].slice(-MISSES_REMEMBERED);
    return outcome;
  }
  trainer.catches++;
  trainer.lastCaught = { number: wild.number, name: wild.name };
  entry.timesRight++;
  entry.candies += CATCH_CANDY;
  outcome.candies = entry.candies;
  outcome.firstCatch = markCaught(trainer, entry);
  outcome.streak = ++trainer.streak;
  outcome.recordStreak = trainer.streak > trainer.bestStreak;
  trainer.bestStreak = Math.max(trainer.bestStreak, trainer.streak);
  outcome.recordCp = trainer.bestCp > 0 && wild.cp > trainer.bestCp;
  trainer.bestCp = Math.max(trainer.bestCp, wild.cp);
  const day = dayOf(now);
  const quests = [recordDeed(trainer.quests, day, 'catch'), recordDeed(trainer.quests, day, 'streak', trainer.streak)];
  outcome.questDone = quests.includes(true);
  return outcome;
}
