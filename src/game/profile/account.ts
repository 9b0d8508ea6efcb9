import { MINUTE } from '../../engine/calendar.ts';
import { heldBy } from '../../engine/trainer.ts';
import { eraseSome } from '../erase.ts';
import type { Visit } from '../game.ts';
import { PERSONAL_DATA } from '../personal-data-list.ts';
import { play, playUntilDone } from '../play.ts';
import type { Turn } from '../turn.ts';

export const MINUTES_TO_CONFIRM = 10;

/** All that is stored about a trainer. */
export function exportAccount(visit: Visit): Promise<Record<string, unknown>> {
  return play(visit, async (turn) => {
    const save: Record<string, unknown> = { format: 1 };
    for (const part of PERSONAL_DATA) Object.assign(save, await part.export(turn));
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

function questionFor({ trainer, now }: Turn): DeletionQuestion {
  return { askedAt: now, held: heldBy(trainer), speciesCaught: trainer.speciesCaught };
}

function reasonToAskAgain(answered: DeletionQuestion | undefined, present: DeletionQuestion): AskedAgain | undefined {
  if (!answered) return 'lapsed';
  const age = present.askedAt - answered.askedAt;
  // A question from the future was asked under a wrong clock, and must not stay open until that date.
  if (age < 0 || age >= MINUTES_TO_CONFIRM * MINUTE) return 'lapsed';
  // With nothing held there is nothing to protect, so a repeated press ends on the same screen as the first.
  if (present.held === 0 && present.speciesCaught === 0) return undefined;
  if (present.held !== answered.held || present.speciesCaught !== answered.speciesCaught) return 'changed';
  return undefined;
}

export function askAboutDeletion(visit: Visit): Promise<Deletion> {
  return play(visit, async (turn): Promise<Deletion> => ({ stage: 'ask', question: questionFor(turn) }));
}

/** Cancel can come too late, as when Discord lost the reply to Delete. Only a deletion makes a Pokédex shrink. */
export function keepAccount(visit: Visit, answered: DeletionQuestion | undefined): Promise<Deletion> {
  return play(visit, async ({ trainer }): Promise<Deletion> => {
    if (answered && trainer.speciesCaught < answered.speciesCaught) return { stage: 'already-deleted' };
    return { stage: 'kept' };
  });
}

/** The answer counts for ten minutes, and only while the trainer has what the question showed. */
export function deleteAccount(visit: Visit, answered: DeletionQuestion | undefined): Promise<Deletion> {
  return playUntilDone(visit, async (turn): Promise<Deletion | undefined> => {
    const question = questionFor(turn);
    const again = reasonToAskAgain(answered, question);
    if (again) return { stage: 'ask', question, again };
    const erased = await eraseSome(turn);
    return erased ? { stage: 'deleted' } : undefined;
  });
}
