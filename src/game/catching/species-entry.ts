// One species' own page of the Pokédex. It never pairs the name of a species never seen with its number.

import type { Content } from '../../content/content.ts';
import { exactFirst, findSpecies, fitsTyped, isNameOf, searchSpecies } from '../../content/names.ts';
import { dateOf } from '../../content/seasons.ts';
import { evolutionCost } from '../../engine/collection/growth.ts';
import type { DexEntry } from '../../engine/collection/pokedex.ts';
import type { KnownBy } from '../../engine/encounter.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { isInSeason, type RegionGate, regionGates } from '../../engine/regions.ts';
import { idOf, refOf, type Species, type SpeciesRef } from '../../engine/species.ts';
import type { Trainer } from '../../engine/trainer.ts';
import { MOST_CHOICES } from '../choices.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { answersToGo } from './answers-to-go.ts';
import { type DexSlot, readSlotsWithForms } from './pokedex.ts';

/** The species that this one evolves from. */
export interface EarlierStage {
  /** Null where its name would give away which species a number belongs to. */
  species: Species | null;
  cost: number;
  candies: number;
}

export interface SpeciesEntryView {
  species: Species;
  entry: DexEntry | undefined;
  knownBy: KnownBy;
  /** Undefined for a species that is retired, or no longer listed. */
  gate: RegionGate | undefined;
  speciesCaught: number;
  inSeason: boolean;
  /** The plain species and its forms. Empty if it has none, or if their names would give its name away. */
  forms: Species[];
  earlierStage: EarlierStage | undefined;
  /** The right answers that would fill its meter, if it were tracked. */
  answersToGo: number;
}

function knownByOf({ words }: Content, { species, entry }: DexSlot, typed: string): KnownBy {
  if (entry) return 'name-and-number';
  return isNameOf(words, species, typed) ? 'name' : 'number';
}

/**
 * Whether the page would hint at the open encounter's answer, as a rarity or an earlier stage can. It holds for each of
 * the three numbers that was never seen, right or wrong, so that being refused is no hint either. Beside a
 * silhouette it holds for the seen ones too, whose pictures could be compared with it.
 */
function hintsAtAnswer({ encounter }: Trainer, species: Species, knownBy: KnownBy): boolean {
  if (!encounter || encounter.outcome) return false;
  if (knownBy === 'name') return species.number === encounter.wild.number;
  if (knownBy === 'number' || encounter.expert) return encounter.wild.choices.includes(species.number);
  return false;
}

function earlierStageOf(slots: readonly DexSlot[], species: Species, knownBy: KnownBy): EarlierStage | undefined {
  const earlier = slots.find((slot) => slot.species.evolutions.includes(idOf(species)));
  if (!earlier) return undefined;
  const mayBeNamed = earlier.entry !== undefined || knownBy === 'name';
  return {
    species: mayBeNamed ? earlier.species : null,
    cost: evolutionCost(earlier.species),
    candies: earlier.entry?.candies ?? 0,
  };
}

/** `typed` is a species' name or number. */
export function lookUpSpecies(
  { game, trainer }: Turn,
  slots: readonly DexSlot[],
  typed: string,
): (DexSlot & { knownBy: KnownBy }) | Refusal {
  const found = findSpecies(game.content.words, searchable(slots), typed);
  if (isRefused(found)) return found;
  const knownBy = knownByOf(game.content, found, typed);
  if (hintsAtAnswer(trainer, found.species, knownBy)) return { refused: 'answer-first' };
  return { species: found.species, entry: found.entry, knownBy };
}

export function openSpeciesEntry(visit: Visit, typed: string): Promise<SpeciesEntryView | Refusal> {
  return play(visit, async (turn): Promise<SpeciesEntryView | Refusal> => {
    const { game, trainer } = turn;
    const slots = await readSlotsWithForms(turn);
    const found = lookUpSpecies(turn, slots, typed);
    if (isRefused(found)) return found;
    const { species, entry, knownBy } = found;
    const forms = slots.map((slot) => slot.species).filter(({ number }) => number === species.number);
    return {
      species,
      entry,
      knownBy,
      gate: species.retired
        ? undefined
        : regionGates(game.content, trainer.speciesCaught).find(({ region }) => region.name === species.region),
      speciesCaught: trainer.speciesCaught,
      inSeason: isInSeason(species, dateOf(turn.now)),
      forms: forms.length > 1 && knownBy !== 'number' ? forms : [],
      earlierStage: earlierStageOf(slots, species, knownBy),
      answersToGo: await answersToGo(turn, species),
    };
  });
}

function searchable(slots: readonly DexSlot[]): (DexSlot & SpeciesRef)[] {
  return slots.map((slot) => ({ ...slot, ...refOf(slot.species) }));
}

/** Seen species come first. The others are found by name alone, and listed by the alphabet, not by number. */
export function suggestSpeciesEntries(visit: Visit, typed: string): Promise<DexSlot[]> {
  return play(visit, async (turn) => {
    const slots = searchable(await readSlotsWithForms(turn));
    const seen = slots.filter(({ entry }) => entry);
    const nameOf = ({ species }: DexSlot): string => turn.game.content.words.speciesNameIn(turn.language, species);
    const isLike = (slot: DexSlot): boolean =>
      fitsTyped(nameOf(slot), typed) || isNameOf(turn.game.content.words, slot.species, typed);
    const unseen = slots.filter((slot) => !slot.entry && isLike(slot));
    unseen.sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
    const found = [...searchSpecies(turn.game.content.words, seen, typed, turn.language), ...unseen];
    return exactFirst(found, typed, (slot) => [nameOf(slot), slot.species.name]).slice(0, MOST_CHOICES);
  });
}
