// Asks a distant database at once for what a trainer's move is likely to want, so that the move need not ask for each
// record in turn. A wrong guess costs some bytes, and a missing one a round trip.
import type { RecordKind } from '../store/record-kind.ts';
import type { Area, Place } from './game.ts';

export type LikelyRead = [kind: RecordKind<unknown>, id: string];

export interface ReadsAhead extends Area {
  /** Beyond the trainer's own records that have their bare id, which are all read ahead. */
  likelyReads?(trainerId: string, serverId: string | null): LikelyRead[];
}

export function readTrainerAhead({ game, serverId }: Place, trainerId: string): void {
  const { readAhead } = game.store;
  if (!readAhead) return;
  const areas: readonly ReadsAhead[] = game.areas;
  for (const { records, likelyReads } of areas) {
    for (const kind of records) {
      if (kind.owner === 'trainer') readAhead(kind, trainerId);
    }
    for (const [kind, id] of likelyReads?.(trainerId, serverId) ?? []) readAhead(kind, id);
  }
}
