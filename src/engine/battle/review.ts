import type { Thinking } from '../thinking.ts';
import type { Battle } from './battle.ts';
import { solverFor, UNWINNABLE } from './solver.ts';

/** How the player did against one of the CPU's fighters. */
export type Grade = 'perfect' | 'slow' | 'slipped' | 'too-late';

export interface Review {
  /** The fewest rounds in which these teams could be beaten, or null if they could not. */
  par: number | null;
  /** The round whose move left no way to win. */
  slippedAt: number | null;
  grades: Grade[];
}

/** Replays a finished classic battle. A swap costs only time, so it is always an attack that throws a win away. */
export function* reviewBattle({ opening, attacks, phase, rounds }: Battle): Thinking<Review> {
  const solver = solverFor(opening);
  const par = yield* solver.fewestRounds(solver.start);
  const grades = opening.cpu.map((): Grade => 'too-late');
  if (par === UNWINNABLE) return { par: null, slippedAt: null, grades };

  let position = solver.start;
  let earliestFinish = par;
  for (const { round, slot } of attacks) {
    const { foe } = position;
    position = solver.after(position, slot);
    const finish = round + (yield* solver.fewestRounds(position));
    if (finish === UNWINNABLE) return { par, slippedAt: round, grades: grades.with(foe, 'slipped') };
    grades[foe] = finish > earliestFinish || grades[foe] === 'slow' ? 'slow' : 'perfect';
    earliestFinish = finish;
  }
  if (phase !== 'forfeited') return { par, slippedAt: null, grades };
  return { par, slippedAt: rounds + 1, grades: grades.with(position.foe, 'slipped') };
}
