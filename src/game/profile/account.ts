import { endOfWait, MINUTE } from '../../engine/calendar.ts';
import { heldBy } from '../../engine/trainer.ts';
import { kindsOf } from '../../store/kinds.ts';
import { forgiving } from '../damage/forgiving.ts';
import { eraseLeftovers } from '../damage/leftovers.ts';
import { isTrainerUnreadable, lookDespiteDamage } from '../damage/look.ts';
import { pokemonInEscrow } from '../escrow.ts';
import type { Visit } from '../game.ts';
import { personalDataIn } from '../personal-data.ts';
import { playWithin } from '../play.ts';
import type { Turn } from '../turn.ts';
import { eraseSome } from './erase.ts';

export const MINUTES_TO_CONFIRM = 10;

/** All that is stored about a trainer. If any record cannot be read, `unreadable` lists their keys. */
export function exportAccount(visit: Visit): Promise<Record<string, unknown>> {
  return lookDespiteDamage(visit, async (turn) => {
    const save: Record<string, unknown> = { format: 1 };
    for (const area of personalDataIn(turn.game)) Object.assign(save, await area.export?.(turn));
    for (const kind of kindsOf(turn.game.areas, 'trainer')) {
      if (!kind.exportedAs) continue;
      const { key, ifMissing = null } = kind.exportedAs;
      save[key] = (await turn.tx.get(kind, turn.trainer.id)) ?? structuredClone(ifMissing);
    }
    if (isTrainerUnreadable(turn)) save.trainer = null;
    if (turn.tx.unreadable.size > 0) save.unreadable = [...turn.tx.unreadable];
    return save;
  });
}

/** When the trainer was asked whether to delete, and what they were told that they would lose. Its buttons carry it. */
export interface DeletionQuestion {
  askedAt: number;
  held: number;
  speciesCaught: number;
}

/** Why a press of Delete was not taken as the answer. */
export type AskedAgain = 'lapsed' | 'changed';

export type Deletion =
  { stage: 'ask'; question: DeletionQuestion; again?: AskedAgain } | { stage: 'deleted' | 'kept' | 'already-deleted' };

async function questionFor(turn: Turn): Promise<DeletionQuestion> {
  const { trainer, now } = turn;
  const listed = await pokemonInEscrow(turn);
  return { askedAt: now, held: heldBy(trainer) + listed.length, speciesCaught: trainer.speciesCaught };
}

function reasonToAskAgain(answered: DeletionQuestion | undefined, present: DeletionQuestion): AskedAgain | undefined {
  if (!answered) return 'lapsed';
  if (!endOfWait(answered.askedAt, MINUTES_TO_CONFIRM * MINUTE, present.askedAt)) return 'lapsed';
  // With nothing ever caught there is nothing to protect, so a repeated press ends on the same screen as the first.
  if (present.speciesCaught === 0) return undefined;
  if (present.held !== answered.held || present.speciesCaught !== answered.speciesCaught) return 'changed';
  return undefined;
}

export function askAboutDeletion(visit: Visit, again?: AskedAgain): Promise<Deletion> {
  return lookDespiteDamage(
    visit,
    async (turn): Promise<Deletion> => ({ stage: 'ask', question: await questionFor(turn), again }),
  );
}

/** Cancel can come too late, as when Discord lost the reply to Delete. Only a deletion makes a Pokédex shrink. */
export function keepAccount(visit: Visit, answered: DeletionQuestion | undefined): Promise<Deletion> {
  return lookDespiteDamage(visit, async ({ trainer }): Promise<Deletion> => {
    if (answered && trainer.speciesCaught < answered.speciesCaught) return { stage: 'already-deleted' };
    return { stage: 'kept' };
  });
}

interface DeletionStep {
  again?: AskedAgain;
  erased: boolean;
  metDamage: boolean;
}

function deleteSome(visit: Visit, answered: DeletionQuestion | undefined): Promise<DeletionStep> {
  return visit.game.store.transact((tx) =>
    playWithin(forgiving(tx, visit.user.id), visit, async (turn) => {
      const again = reasonToAskAgain(answered, await questionFor(turn));
      const erased = again ? false : await eraseSome(turn);
      return { again, erased, metDamage: tx.unreadable.size > 0 };
    }),
  );
}

/** The answer counts for ten minutes, and only while the trainer has what the question showed. */
export async function deleteAccount(visit: Visit, answered: DeletionQuestion | undefined): Promise<Deletion> {
  const steps: DeletionStep[] = [];
  while (!steps.at(-1)?.erased) {
    const step = await deleteSome(visit, answered);
    if (step.again) return askAboutDeletion(visit, step.again);
    steps.push(step);
  }
  if (steps.some(({ metDamage }) => metDamage)) await eraseLeftovers(visit.game, visit.user.id);
  return { stage: 'deleted' };
}
