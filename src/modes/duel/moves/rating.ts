import { isPending } from '../../../engine/calendar.ts';
import { MEMORY } from '../../../game/partners/partners.ts';
import type { Turn } from '../../../game/turn.ts';
import type { Duel } from '../rules/duel.ts';
import { ratingChange } from '../rules/rating.ts';

/** More than enough: the fourth duel in a week is already worth nothing. */
export const DUELS_REMEMBERED = 5;

function hostScore({ winner }: Duel): number {
  if (winner === null) return 0.5;
  return winner === 0 ? 1 : 0;
}

/** Moves rating from the loser of a finished duel to its winner. Gives the points that went to the host. */
export function rateDuel(duel: Duel, host: Turn, invited: Turn): number {
  const { now } = host;
  const recent = duel.earlierDuels.filter((at) => isPending(at + MEMORY, MEMORY, now));
  const change = ratingChange(host.trainer.rating, invited.trainer.rating, hostScore(duel), recent.length);
  host.trainer.rating += change;
  invited.trainer.rating -= change;
  host.trainer.ratedDuels++;
  invited.trainer.ratedDuels++;
  duel.rated = { ratings: [host.trainer.rating, invited.trainer.rating], change };
  duel.earlierDuels = [...recent, now].slice(-DUELS_REMEMBERED);
  return change;
}
