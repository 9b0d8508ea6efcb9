import { unanswered } from '../../engine/catching/wild.ts';
import type { Entry, Prize } from '../../engine/raid/log.ts';
import { forgetTrainer } from '../../engine/raid/raid.ts';
import { raidLogs, raids } from '../../store/records/raid.ts';
import type { PersonalData } from '../personal-data.ts';
import type { Turn } from '../turn.ts';
import { unlessUnreadable } from '../unreadable.ts';
import { dropEntry, editRaid } from './entries.ts';

/** The boss's number is the answer to the guess that a win gives, so only its name is told. */
async function exportEntry(turn: Turn, entry: Entry): Promise<object> {
  const raid = await editRaid(turn, entry);
  const lastMove = raid?.deeds.find(({ trainer }) => trainer.id === turn.trainer.id) ?? null;
  return { ...entry, boss: entry.boss.name, lastMove };
}

function exportPrize(prize: Prize): object {
  return prize.outcome ? prize : { ...prize, wild: unanswered(prize.wild) };
}

export const raidData: PersonalData = {
  kinds: [raidLogs, raids],

  async export(turn) {
    const log = await turn.tx.get(raidLogs, turn.trainer.id);
    if (!log) return { raids: null };
    const entries: object[] = [];
    for (const entry of log.entries) entries.push(await exportEntry(turn, entry));
    return { raids: { won: log.won, entries, prizes: log.prizes.map(exportPrize) } };
  },

  async erase(turn) {
    const { game, tx, trainer } = turn;
    const log = await unlessUnreadable(game, tx.get(raidLogs, trainer.id));
    if (log) {
      for (const entry of log.entries) await dropEntry(turn, log, entry);
    }
    tx.delete(raidLogs, trainer.id);
  },

  eraseFrom: {
    async raid(tx, channelId, trainerId) {
      const raid = await tx.edit(raids, channelId);
      if (raid) forgetTrainer(raid, trainerId);
    },
  },
};
