import { DAY, dayOf } from '../../engine/calendar.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { useAllowance, usedToday } from '../limits/allowances.ts';
import type { Turn } from '../turn.ts';

/** Counts a search against the owner's daily cap, or refuses it. With no cap it reads and writes nothing. */
export async function countAgainstCap(turn: Turn): Promise<Refusal | undefined> {
  const most = turn.game.searchesPerDay;
  if (!most) return undefined;
  const made = await usedToday(turn, 'searches');
  if (made >= most) return { refused: 'search-cap', most, until: (dayOf(turn.now) + 1) * DAY };
  await useAllowance(turn, 'searches');
  return undefined;
}
