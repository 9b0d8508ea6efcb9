import { setImmediate } from 'node:timers/promises';
import type { Thinking } from '../engine/battle/solver.ts';

/** Runs the solver in slices, letting everyone else's moves through between them. Never call it while holding a lock. */
export async function think<T>(thinking: Thinking<T>): Promise<T> {
  for (let slice = thinking.next(); ; slice = thinking.next()) {
    if (slice.done) return slice.value;
    await setImmediate();
  }
}
