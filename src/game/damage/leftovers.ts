// The end of a deletion that met damage: it removes what the unreadable records would have led to.
import type { FoundRecord } from '../../store/kinds.ts';
import { keyOf } from '../../store/record-kind.ts';
import { trainers } from '../../store/records/trainer.ts';
import type { Game } from '../game.ts';
import { eraseTrainerFrom, personalDataIn } from '../personal-data.ts';
import { unlessUnreadable, withoutTrainer } from '../unreadable.ts';
import { isOwnRecord } from './forgiving.ts';
import { recordsNaming } from './search.ts';

/** A shared record that cannot be read is deleted whole. Another trainer's own is only written over. */
function eraseFromRecord(game: Game, { kind, id }: FoundRecord, trainerId: string): Promise<void> {
  return game.store.transact(async (tx) => {
    await unlessUnreadable(game, tx.get(kind, id));
    if (tx.unreadable.has(keyOf(kind, id))) {
      if (kind.owner === 'trainer') tx.rewrite(kind, id, (text) => withoutTrainer(text, trainerId));
      else tx.delete(kind, id);
    } else if (kind.whenDeleted === 'by-area') {
      const area = personalDataIn(game).find(({ records }) => records.includes(kind));
      await area?.eraseFrom?.(game, tx, id, trainerId);
    } else if (kind.owner !== 'trainer' || kind.whenDeleted !== 'erase') {
      await eraseTrainerFrom(tx, kind, id, trainerId);
    }
  });
}

export async function eraseLeftovers(game: Game, trainerId: string): Promise<void> {
  const found = await recordsNaming(game, trainerId);
  const own = found.filter(({ kind, id }) => isOwnRecord(kind, id, trainerId));
  const others = found.filter(({ kind, id }) => !isOwnRecord(kind, id, trainerId));
  for (const record of others) await eraseFromRecord(game, record, trainerId);
  await game.store.transact(async (tx) => {
    for (const { kind, id } of own) tx.delete(kind, id);
    tx.delete(trainers, trainerId);
  });
}
