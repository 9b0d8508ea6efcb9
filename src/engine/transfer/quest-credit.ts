// Undo must not earn quest rewards. Undoing a transfer takes its progress back. If the reward may already have been
// claimed, it leaves a debt instead, and transfers do not count while there is one. Only a transfer that has become
// final pays the debt, or a player could pay it, finish the next quest, and undo both.

import type { QuestLog } from '../quest-log.ts';
import { type Quest, questsOn, recordDeed } from '../quests/quests.ts';
import type { Transfer, TransferLog } from './log.ts';

/** What a transfer did for today's quest. It is `withheld` when a debt kept it from counting towards an open one. */
export type QuestNews = 'done' | 'withheld' | null;

function transferQuest(quests: QuestLog, day: number): Quest | undefined {
  return questsOn(quests, day, []).find(({ deed }) => deed === 'transfer');
}

export function earnsQuestCredit({ questDebt }: TransferLog): boolean {
  return questDebt === 0;
}

/** Counts a new transfer towards the day's quest, unless there is a debt. */
export function giveQuestCredit(log: TransferLog, quests: QuestLog, transfer: Transfer, day: number): QuestNews {
  if (!earnsQuestCredit(log)) {
    const quest = transferQuest(quests, day);
    return quest && quest.progress < quest.goal ? 'withheld' : null;
  }
  transfer.questDay = day;
  const done = recordDeed(quests, day, 'transfer', transfer.count);
  return done ? 'done' : null;
}

export function takeBackQuestCredit(log: TransferLog, quests: QuestLog, { questDay, count }: Transfer): void {
  if (questDay === null) return;
  const quest = transferQuest(quests, questDay);
  if (!quest) return;

  const remaining = Math.max(0, (quests.progress.transfer ?? 0) - count);
  const dayIsForgotten = quests.day !== questDay;
  const rewardIsUnearned = quest.claimed && remaining < quest.goal;
  if (dayIsForgotten || rewardIsUnearned) log.questDebt += Math.min(count, quest.goal);
  else quests.progress.transfer = remaining;
}

/** Call it when a transfer becomes final. One that counted towards a quest pays nothing. */
export function payQuestDebt(log: TransferLog, { questDay, count }: Transfer): void {
  if (questDay === null) log.questDebt = Math.max(0, log.questDebt - count);
}
