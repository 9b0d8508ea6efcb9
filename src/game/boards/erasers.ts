import type { Standing } from '../../engine/boards/standings.ts';
import type { RecordKind } from '../../store/record-kind.ts';
import { departures, sharedStandings, standingPages } from '../../store/records/boards.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Eraser } from '../personal-data.ts';

async function removeLine(tx: Transaction, kind: RecordKind<Standing[]>, id: string, trainerId: string): Promise<void> {
  const lines = (await tx.get(kind, id)) ?? [];
  const others = lines.filter((line) => line.id !== trainerId);
  tx.set(kind, id, others);
}

export const boardErasers: Record<string, Eraser> = {
  async [standingPages.name](tx, pageId, trainerId) {
    await removeLine(tx, standingPages, pageId, trainerId);
    const [serverId = ''] = pageId.split(':');
    const departed = await tx.edit(departures, serverId, () => ({ total: 0 }));
    departed.total++;
  },

  [sharedStandings.name]: (tx, id, trainerId) => removeLine(tx, sharedStandings, id, trainerId),
};
