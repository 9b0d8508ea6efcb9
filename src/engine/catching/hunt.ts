// A shiny hunt is the tracking of a species that is already caught. Its count is in the species' Pokédex entry, so it
// outlasts a change of quarry.
import type { DexEntry } from '../collection/pokedex.ts';
import type { Quarry } from '../encounter.ts';
import type { GameRules } from '../game-rules.ts';
import type { OddsChange } from '../odds.ts';
import { idOf, type SpeciesRef } from '../species.ts';

export function isHunted(quarry: Quarry | null, met: SpeciesRef): boolean {
  return quarry !== null && !quarry.missing && idOf(quarry) === idOf(met);
}

export function huntOdds({ shinyHuntPercent }: GameRules, entry: DexEntry | undefined): OddsChange {
  return { shiny: (1 + shinyHuntPercent / 100) ** (entry?.hunted ?? 0) };
}

/** Counts a search's catch. A shiny uses the count up even in a paused hunt, or one hunt could bring several. */
export function countHuntCatch(entry: DexEntry, quarry: Quarry | null, wild: SpeciesRef & { shiny: boolean }): void {
  if (wild.shiny) delete entry.hunted;
  else if (isHunted(quarry, wild)) entry.hunted = (entry.hunted ?? 0) + 1;
}
