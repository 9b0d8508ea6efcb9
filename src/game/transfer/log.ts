// Stores a trainer's transfer log, and the Pokémon that its transfers sent.
import type { Pokemon } from '../../engine/pokemon.ts';
import { newTransferLog, removeLapsed, type Transfer, type TransferLog } from '../../engine/transfer/log.ts';
import { earnsQuestCredit, payQuestDebt } from '../../engine/transfer/quest-credit.ts';
import { sentPages, transferLogs } from '../../store/records/transfer.ts';
import { readInSlices } from '../slices.ts';
import type { Turn } from '../turn.ts';

/** A stored transfer's pages are found from its count and this size, so changing it needs a migration. */
const PAGE_SIZE = 100;

function pageIds({ trainer }: Turn, { id, count }: Transfer): string[] {
  return Array.from({ length: Math.ceil(count / PAGE_SIZE) }, (_, page) => `${trainer.id}:${id}:${page}`);
}

export async function readSent(turn: Turn, transfer: Transfer): Promise<Pokemon[]> {
  const pages = await readInSlices(pageIds(turn, transfer), (ids) => turn.tx.getMany(sentPages, ids));
  return pages.flatMap((page) => page ?? []);
}

export function deleteSent(turn: Turn, transfer: Transfer): void {
  for (const id of pageIds(turn, transfer)) turn.tx.delete(sentPages, id);
}

function clearLapsed(turn: Turn, log: TransferLog): void {
  for (const transfer of removeLapsed(log, turn.now)) {
    deleteSent(turn, transfer);
    payQuestDebt(log, transfer);
  }
}

/** The log, which may be changed in place. What has lapsed is cleared first. */
export async function openLog(turn: Turn): Promise<TransferLog> {
  const log = await turn.tx.edit(transferLogs, turn.trainer.id, newTransferLog);
  clearLapsed(turn, log);
  return log;
}

export async function wouldTransferCount(turn: Turn): Promise<boolean> {
  return earnsQuestCredit(await openLog(turn));
}

export function addToLog(turn: Turn, log: TransferLog, transfer: Transfer, sent: readonly Pokemon[]): void {
  for (const [page, id] of pageIds(turn, transfer).entries()) {
    turn.tx.set(sentPages, id, sent.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE));
  }
  log.open.push(transfer);
  clearLapsed(turn, log);
}
