// The end of a deletion that met damage: it removes what the unreadable records would have led to.
import { keyOf } from '../../store/record-kind.ts';
import { trainers } from '../../store/records/trainer.ts';
import type { Game } from '../game.ts';
import { PERSONAL_DATA } from '../personal-data-list.ts';
import { orUnreadable, UNREADABLE } from '../unreadable.ts';
import { isOwnRecord } from './forgiving.ts';
import { type FoundRecord, recordsNaming } from './search.ts';

const ERASERS = new Map(PERSONAL_DATA.flatMap(({ eraseFrom = {} }) => Object.entries(eraseFrom)));

/** A shared record that cannot be read is deleted whole. Another trainer's own save is left for the owner to mend. */
function eraseFromRecord(game: Game, { kind, id }: FoundRecord, trainerId: string): Promise<void> {
  return game.store.transact(async (tx) => {
    const record = await orUnreadable(game, tx.get(kind, id));
    if (record === UNREADABLE || tx.unreadable.has(keyOf(kind, id))) {
      if (kind.owner !== 'trainer') tx.delete(kind, id);
      return;
    }
    if (record !== undefined) await ERASERS.get(kind.name)?.(tx, id, trainerId, game);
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
