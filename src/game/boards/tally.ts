import { type Standing, standingOf } from '../../engine/boards/standings.ts';
import { type Total, withDeed } from '../../engine/boards/tally.ts';
import { dayOf } from '../../engine/calendar.ts';
import { tallies } from '../../store/records/boards.ts';
import type { Turn } from '../turn.ts';

/** The trainer's whole line, as it stands now. */
export async function lineOf({ tx, trainer }: Turn): Promise<Standing> {
  const tally = await tx.get(tallies, trainer.id);
  // Every catch comes here, and two spreads would be far dearer on Node 20.
  return Object.assign(standingOf(trainer), tally);
}

/** The boards show it once the trainer's standing is posted. */
export async function tallyUp({ tx, trainer, now }: Turn, deed: string, amount: number, total?: Total): Promise<void> {
  const tally = await tx.get(tallies, trainer.id);
  tx.set(tallies, trainer.id, withDeed(tally ?? {}, dayOf(now), deed, amount, total));
}
