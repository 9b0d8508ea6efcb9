import { newSearchLog, type SearchLog } from '../../engine/catching/search-log.ts';
import { searchLogs } from '../../store/records/catching.ts';
import type { Turn } from '../turn.ts';

/** The trainer's log, to be changed in place. It is stored only once there is something in it. */
export function editSearchLog({ tx, trainer }: Turn): Promise<SearchLog> {
  return tx.edit(searchLogs, trainer.id, newSearchLog);
}
