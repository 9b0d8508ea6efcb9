// Reads a trainer's save however damaged it is.
import { newTrainer } from '../../engine/trainer.ts';
import { keyOf } from '../../store/record-kind.ts';
import { boxPages, dexPages } from '../../store/records/collection.ts';
import { trainers } from '../../store/records/trainer.ts';
import type { Visit } from '../game.ts';
import { loneTurn, type Turn } from '../turn.ts';
import { logDamageOnce } from '../unreadable.ts';
import { forgiving } from './forgiving.ts';
import { recordsNaming } from './search.ts';

const pageIn = (id: string): number => Number(id.split(':')[1]);

export function isTrainerUnreadable({ tx, trainer }: Turn): boolean {
  return tx.unreadable.has(keyOf(trainers, trainer.id));
}

/** Fills in a blank trainer's lists of pages and partners from the records that are stored. */
async function findOtherRecords({ game, tx, trainer }: Turn): Promise<void> {
  for (const { kind, id } of await recordsNaming(game, trainer.id)) {
    if (kind === boxPages) {
      const pokemon = (await tx.get(boxPages, id)) ?? [];
      trainer.box[pageIn(id)] = pokemon.length;
    }
    if (kind === dexPages) {
      const entries = (await tx.get(dexPages, id)) ?? [];
      trainer.dexPages.push(pageIn(id));
      trainer.speciesCaught += entries.filter(({ caught }) => caught).length;
    }
    if (kind.owner === 'pair') {
      const partnerId = id.split('-').find((one) => one !== trainer.id) ?? '';
      trainer.partners[partnerId] = 0;
    }
  }
  trainer.box = Array.from(trainer.box, (count) => count ?? 0);
}

/** Changes to the turn's `trainer` are not saved. */
export function lookDespiteDamage<T>({ game, user, language }: Visit, look: (turn: Turn) => Promise<T>): Promise<T> {
  return game.store.transact(async (strict) => {
    const tx = forgiving(strict, user.id, logDamageOnce(game.log));
    const stored = await tx.get(trainers, user.id);
    const trainer = { ...(stored ?? newTrainer(user.id, user.name)), name: user.name };
    const turn = loneTurn(game, tx, trainer, language);
    if (isTrainerUnreadable(turn)) await findOtherRecords(turn);
    return look(turn);
  });
}
