import type { SpeciesRef } from '../species.ts';
import type { Trainer } from '../trainer.ts';

/** What a trainer knows of a species. It exists from the first sight, and holds that species' candy. */
export interface DexEntry extends SpeciesRef {
  /** 1 for the first species that this trainer saw. */
  order: number;
  caught: boolean;
  candies: number;
  timesRight: number;
}

export function firstSight(trainer: Trainer, { number, name }: SpeciesRef): DexEntry {
  trainer.speciesSeen++;
  return { number, name, order: trainer.speciesSeen, caught: false, candies: 0, timesRight: 0 };
}

/** Says whether this is the first of its species that the trainer has held. */
export function markCaught(trainer: Trainer, entry: DexEntry): boolean {
  if (entry.caught) return false;
  entry.caught = true;
  trainer.speciesCaught++;
  return true;
}
