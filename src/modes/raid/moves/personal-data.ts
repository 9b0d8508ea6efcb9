import { unanswered } from '../../../engine/encounter.ts';
import type { PersonalData } from '../../../game/personal-data.ts';
import type { Turn } from '../../../game/turn.ts';
import { raidLogs } from '../records.ts';
import type { Entry, Prize } from '../rules/log.ts';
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
  async export(turn) {
    const log = await turn.tx.get(raidLogs, turn.trainer.id);
    if (!log) return { raids: null };
    const entries: object[] = [];
    for (const entry of log.entries) entries.push(await exportEntry(turn, entry));
    return { raids: { won: log.won, entries, prizes: log.prizes.map(exportPrize) } };
  },

  async erase(turn) {
    const log = await turn.tx.get(raidLogs, turn.trainer.id);
    if (!log) return;
    for (const entry of log.entries) await dropEntry(turn, log, entry);
  },
};
