import type { Trainer } from '../../engine/trainer.ts';
import { trainerSchema } from '../../engine/trainer.ts';
import type { RecordKind } from '../record-kind.ts';

/** The counts that never fall. */
const PROGRESS = [
  'guesses',
  'catches',
  'transferred',
  'bestStreak',
  'bestCp',
  'badges',
  'battlesWon',
  'trailBest',
] as const;

/** What describes other records, such as the box's pages and the Pokédex's totals, is counted again by the restore. */
function repairTrainer(backup: Trainer, present: Trainer = { ...backup, encounter: null }): Trainer {
  const moreDuelled = backup.ratedDuels > present.ratedDuels ? backup : present;
  const lastPuzzle = backup.daily.day > present.daily.day ? backup.daily : present.daily;
  const repaired: Trainer = {
    ...present,
    lastCaught: present.lastCaught ?? backup.lastCaught,
    rating: moreDuelled.rating,
    ratedDuels: moreDuelled.ratedDuels,
    daily: {
      ...lastPuzzle,
      bestStreak: Math.max(backup.daily.bestStreak, present.daily.bestStreak),
      solved: Math.max(backup.daily.solved, present.daily.solved),
    },
  };
  for (const name of PROGRESS) repaired[name] = Math.max(backup[name], present[name]);
  if (backup.expert !== undefined) repaired.expert ??= backup.expert;
  const { reached = 0 } = backup.quests;
  if (reached > (present.quests.reached ?? 0)) repaired.quests = { ...present.quests, reached };
  return repaired;
}

/** By trainer id. */
export const trainers: RecordKind<Trainer> = {
  name: 'trainer',
  owner: 'trainer',
  playerText: [],
  whenDeleted: {
    without(other, trainerId) {
      delete other.partners[trainerId];
      return other;
    },
  },
  whenUnreadable: 'fail',
  whenRestored: { repair: repairTrainer },
  schema: trainerSchema,
};
