// How a trainer's entries relate to the raids that they point at.

import type { Turn } from '../../../game/turn.ts';
import { raidLogs, raids, victories } from '../records.ts';
import { type Entry, newRaidLog, openPrizes, type RaidLog } from '../rules/log.ts';
import { forgetTrainer, type Raid, stateOf } from '../rules/raid.ts';

export function editRaidLog({ tx, trainer }: Turn): Promise<RaidLog> {
  return tx.edit(raidLogs, trainer.id, newRaidLog);
}

/** How many raids the trainer has won and collected from. */
export async function raidsWon({ tx, trainer }: Turn): Promise<number> {
  const log = await tx.get(raidLogs, trainer.id);
  return log?.won ?? 0;
}

/** The raid, if it is still its channel's latest. */
export async function editRaid(
  { tx }: Turn,
  { channelId, raidId }: Pick<Entry, 'channelId' | 'raidId'>,
): Promise<Raid | undefined> {
  const raid = await tx.edit(raids, channelId);
  return raid?.id === raidId ? raid : undefined;
}

export async function isWon({ tx }: Turn, { raidId, member }: Entry): Promise<boolean> {
  if (member.seat === null) return false;
  return (await tx.get(victories, raidId)) !== undefined;
}

/** Wins that the trainer has yet to collect, and guesses that they have yet to make. */
export async function countRewards(turn: Turn): Promise<number> {
  const log = await turn.tx.get(raidLogs, turn.trainer.id);
  if (!log) return 0;
  let count = openPrizes(log).length;
  for (const entry of log.entries) {
    if (await isWon(turn, entry)) count++;
  }
  return count;
}

/** An entry is the only way to find a trainer's name in a raid, so the two go together. */
export async function dropEntry(turn: Turn, log: RaidLog, entry: Entry): Promise<void> {
  const { tx } = turn;
  log.entries = log.entries.filter((one) => one !== entry);
  if (entry.member.seat === null) return;
  const raid = await editRaid(turn, entry);
  if (raid) forgetTrainer(raid, turn.trainer.id);
  if (raid && stateOf(raid, turn.now) === 'fighting') raid.departed = (raid.departed ?? 0) + 1;

  const victory = await tx.edit(victories, entry.raidId);
  if (!victory) return;
  victory.uncollected--;
  if (victory.uncollected <= 0) tx.delete(victories, entry.raidId);
}

/** Drops the entries of raids that have ended with no reward for this trainer. */
export async function dropLostEntries(turn: Turn, log: RaidLog): Promise<void> {
  for (const entry of log.entries) {
    const raid = await editRaid(turn, entry);
    if (raid && stateOf(raid, turn.now) === 'fighting') continue;
    if (await isWon(turn, entry)) continue;
    await dropEntry(turn, log, entry);
  }
}
