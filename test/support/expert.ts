import { markMastered } from '../../src/engine/catching/expert.ts';
import { markCaught } from '../../src/engine/collection/pokedex.ts';
import { editEntry } from '../../src/game/collection/dex.ts';

/** Marks species as caught and answered right four times, as in a save that has never counted those that it knows. */
export async function learn(turn, species, { mastered = false } = {}) {
  for (const one of species) {
    const entry = await editEntry(turn, one);
    markCaught(turn.trainer, entry, one.form);
    entry.timesRight = Math.max(entry.timesRight, 4);
    if (mastered) markMastered(turn.trainer, entry);
  }
  delete turn.trainer.speciesKnown;
}
