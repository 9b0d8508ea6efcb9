import { MINUTE } from '../../engine/calendar.ts';
import { heldBy, type Trainer } from '../../engine/trainer.ts';
import { eraseSome } from '../erase.ts';
import type { Visit } from '../game.ts';
import { PERSONAL_DATA } from '../personal-data-list.ts';
import { play, playUntilDone } from '../play.ts';

const TIME_TO_CONFIRM = 10 * MINUTE;

/** All that is stored about a trainer. */
export function exportAccount(visit: Visit): Promise<Record<string, unknown>> {
  return play(visit, async (turn) => {
    const save: Record<string, unknown> = { format: 1 };
    for (const part of PERSONAL_DATA) Object.assign(save, await part.export(turn));
    return save;
  });
}

export type Deletion =
  { stage: 'deleted' | 'kept' } | { stage: 'ask'; held: number; speciesCaught: number; ticket: string };

const NOTHING = '0-0';
const tallyOf = (trainer: Trainer): string => `${heldBy(trainer)}-${trainer.speciesCaught}`;

/** Cancel can come too late, as when Discord lost the reply to Delete. Only a deletion empties a Pokédex. */
export function keepAccount(visit: Visit, ticket: string): Promise<Deletion> {
  return play(visit, async ({ trainer }): Promise<Deletion> => {
    const emptied = tallyOf(trainer) === NOTHING && !ticket.endsWith(`.${NOTHING}`);
    return { stage: emptied ? 'deleted' : 'kept' };
  });
}

/** Asks first. The answer counts for ten minutes, and only while the trainer has what the question showed. */
export function deleteAccount(visit: Visit, ticket = ''): Promise<Deletion> {
  return playUntilDone(visit, async (turn): Promise<Deletion | undefined> => {
    const { trainer, now } = turn;
    const { speciesCaught } = trainer;
    const held = heldBy(trainer);
    const [askedAt, shown] = ticket.split('.');
    const holdings = tallyOf(trainer);
    // With nothing held there is nothing to protect, so the second press of a double one ends on the same screen.
    const confirmed =
      now - Number(askedAt) < TIME_TO_CONFIRM && (shown === holdings || (shown !== undefined && holdings === NOTHING));
    if (!confirmed) return { stage: 'ask', held, speciesCaught, ticket: `${now}.${holdings}` };

    const erased = await eraseSome(turn);
    return erased ? { stage: 'deleted' } : undefined;
  });
}
