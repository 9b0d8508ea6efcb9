/** What a quest asks for, such as `catch`. Its words are the message `profile.quest.<deed>`. */
export type Deed = string;

export type Progress = Record<Deed, number>;

export interface WeekLog {
  week: number;
  rank: number;
  progress: Progress;
  claimed: boolean;
}

/** A rank that is left out is the first. */
export interface QuestLog {
  day: number;
  progress: Progress;
  claimed: Deed[];
  /** The rank of that day's quests. It is fixed at the day's first deed, so that no goal moves while it is chased. */
  rank?: number;
  /** The rank that the trainer has reached, and that the next day and week will have. */
  reached?: number;
  /** Set once that day's last quest stands in for one whose mode was off. It then stays, even if the mode comes back. */
  standIn?: true;
  weekly?: WeekLog;
}
