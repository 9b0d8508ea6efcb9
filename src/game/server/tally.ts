// An unreadable tally counts as an empty one, so that it never stops the catch or raid that would add to it.
import { dayOf } from '../../engine/calendar.ts';
import { type Standing, standingOf } from '../../engine/server/standings.ts';
import { addToTally, type Tally, type WeeklyDeed } from '../../engine/server/tally.ts';
import { tallies } from '../../store/records/server.ts';
import type { Turn } from '../turn.ts';
import { editOrReplace, unlessUnreadable } from '../unreadable.ts';

/** The trainer's whole line, as it stands now. */
export async function lineOf({ game, tx, trainer }: Turn): Promise<Standing> {
  const tally = await unlessUnreadable(game, tx.get(tallies, trainer.id));
  return { ...standingOf(trainer), ...structuredClone(tally) };
}

/** The boards show it once the trainer's standing is posted. */
export async function tallyUp(turn: Turn, deed: WeeklyDeed, amount: number): Promise<void> {
  const tally = await editOrReplace<Tally>(turn, tallies, turn.trainer.id, () => ({}));
  addToTally(tally, dayOf(turn.now), deed, amount);
}
