const STAKE = 32;

/**
 * The Elo points that pass from the second duellist to the first; `score` is the first's 1, 0.5 or 0. The stake falls
 * to a quarter with each recent duel between the same two, so the fourth is worth nothing.
 */
export function ratingChange(first: number, second: number, score: number, recentDuels: number): number {
  const expected = 1 / (1 + 10 ** ((second - first) / 400));
  const change = (STAKE / 4 ** recentDuels) * (score - expected);
  // Halves round away from zero, so that both seats are treated alike.
  const points = Math.round(Math.abs(change));
  return change < 0 && points > 0 ? -points : points;
}
