import { z } from 'zod';
import { count, counts } from './fields.ts';

/** What a quest asks for, such as `catch`. Its words are the message `profile.quest.<deed>`. */
export type QuestDeed = string;

export type Progress = Record<QuestDeed, number>;

const weekLogSchema = z.strictObject({
  week: count,
  rank: count,
  progress: counts,
  claimed: z.boolean(),
});
export type WeekLog = z.infer<typeof weekLogSchema>;

/** A rank that is left out is the first. */
export const questLogSchema = z.strictObject({
  day: count,
  progress: counts,
  claimed: z.array(z.string()),
  /** The rank of that day's quests. It is fixed at the day's first deed, so that no goal moves while it is chased. */
  rank: count.optional(),
  /** The rank that the trainer has reached, and that the next day and week will have. */
  reached: count.optional(),
  /** Set once that day's last quest stands in for one whose mode was off. It then stays, even if the mode comes back. */
  standIn: z.literal(true).optional(),
  weekly: weekLogSchema.optional(),
});
export type QuestLog = z.infer<typeof questLogSchema>;
