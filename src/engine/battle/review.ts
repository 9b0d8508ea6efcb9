import type { Thinking } from '../thinking.ts';
import type { Battle } from './battle.ts';
import { isStanding, type Position, type Solver, solverFor, UNWINNABLE } from './solver.ts';

/** How the player did against one of the CPU's fighters. */
export type Grade = 'perfect' | 'slow' | 'slipped' | 'too-late';

export interface Review {
  /** The fewest rounds in which these teams could be beaten, or null if they could not. */
  par: number | null;
  /** The round whose move left no way to win. */
  slippedAt: number | null;
  /** The slot that should have attacked in that round, and the slot of the foe that it would have met. */
  instead?: { slot: number; foe: number };
  grades: Grade[];
}

/** The slot whose attack starts the shortest win from a position that can be won. */
function* bestAttacker(solver: Solver, position: Position, teamSize: number): Thinking<number> {
  const rounds: number[] = [];
  for (let slot = 0; slot < teamSize; slot++)
    rounds.push(isStanding(position, slot) ? yield* solver.roundsWith(position, slot) : UNWINNABLE);
  return rounds.indexOf(Math.min(...rounds));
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
    const before = position;
    const { foe } = before;
    position = solver.after(before, slot);
    const finish = round + (yield* solver.fewestRounds(position));
    if (finish === UNWINNABLE) {
      const instead = { slot: yield* bestAttacker(solver, before, opening.player.length), foe };
      return { par, slippedAt: round, instead, grades: grades.with(foe, 'slipped') };
    }
    grades[foe] = finish > earliestFinish || grades[foe] === 'slow' ? 'slow' : 'perfect';
    earliestFinish = finish;
  }
  if (phase !== 'forfeited') return { par, slippedAt: null, grades };
  return { par, slippedAt: rounds + 1, grades: grades.with(position.foe, 'slipped') };
}
