import { DAY, dayOf } from '../../engine/calendar.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { useAllowance, usedToday } from '../limits/allowances.ts';
import type { Turn } from '../turn.ts';

/** With no daily cap it reads nothing. */
export async function hasSearchesLeft(turn: Turn): Promise<boolean> {
  const most = turn.game.searchesPerDay;
  return !most || (await usedToday(turn, 'searches')) < most;
}

/** Counts a search against the owner's daily cap, or refuses it. With no cap it reads and writes nothing. */
export async function countAgainstCap(turn: Turn): Promise<Refusal | undefined> {
  const most = turn.game.searchesPerDay;
  if (!most) return undefined;
  if (!(await hasSearchesLeft(turn))) return { refused: 'search-cap', most, until: (dayOf(turn.now) + 1) * DAY };
  await useAllowance(turn, 'searches');
  return undefined;
}
