// One pass over a whole store, which gathers the species that its saves refer to.

import type { SpeciesRef } from '../../engine/species.ts';
import type { Batches } from '../../store/database.ts';
import { recordAt } from '../../store/kinds.ts';
import { decodeIfReadable, type RecordKind } from '../../store/record-kind.ts';
import { MEANINGS_ID, MEANINGS_KEY, type Meanings, speciesMeanings } from '../../store/records/species.ts';
import type { Area, Game } from '../game.ts';

export type IsChanged = (species: SpeciesRef) => boolean;

/** An area in which trainers offer one another Pokémon, on terms that hold only for the species that they saw. */
export interface NamesSpecies extends Area {
  renumbering?: {
    offersIn: RecordKind<unknown>;
    withdraw(game: Game, recordId: string, isChanged: IsChanged): Promise<void>;
    /** Forgets whatever else it knows of the species that had this number. */
    forget?(game: Game, number: number): Promise<void>;
  };
}

export interface SpeciesSurvey {
  /** Undefined in a store that has no such record, or none that can be read. */
  remembered: Meanings | undefined;
  /** Each species that somebody has seen, under each name that it was saved with. */
  seen: SpeciesRef[];
  /** The records that hold offers, with the species that each names. */
  offers: { kindName: string; id: string; species: SpeciesRef[] }[];
}

function* speciesUnder(value: unknown): Generator<SpeciesRef> {
  if (typeof value !== 'object' || value === null) return;
  const { number, name, form } = value as Record<string, unknown>;
  if (typeof number === 'number' && typeof name === 'string')
    yield { number, name, ...(typeof form === 'string' && { form }) };
  else for (const part of Object.values(value)) yield* speciesUnder(part);
}

/** It does not decode the record, so that one of any version counts. */
function speciesIn(text: string): SpeciesRef[] {
  try {
    return [...speciesUnder(JSON.parse(text))];
  } catch {
    return [];
  }
}

/** With `trainerId`, only that trainer's own records count. */
export async function surveySpecies(
  areas: readonly NamesSpecies[],
  store: Batches,
  trainerId?: string,
): Promise<SpeciesSurvey> {
  const offeredIn = areas.map(({ renumbering }) => renumbering?.offersIn.name);
  let remembered: Meanings | undefined;
  const seen = new Map<string, SpeciesRef>();
  const offers: SpeciesSurvey['offers'] = [];
  for await (const batch of store) {
    for (const { key, value } of batch) {
      if (key === MEANINGS_KEY) remembered = decodeIfReadable(speciesMeanings, MEANINGS_ID, value, () => {});
      const [kindName = '', id = ''] = key.split(':');
      if (trainerId !== undefined && id !== trainerId) continue;
      if (offeredIn.includes(kindName)) offers.push({ kindName, id, species: speciesIn(value) });
      if (!recordAt(areas, key)?.kind.holdsSpecies) continue;
      // A form's name is not its species', which the Pokédex of whoever holds one has.
      for (const species of speciesIn(value).filter(({ form }) => !form))
        seen.set(`${species.number}:${species.name}`, species);
    }
  }
  return { remembered, seen: [...seen.values()], offers };
}

/** A store from before the record was kept has only the names in its saves to go by. */
export function meaningsOf({ remembered, seen }: SpeciesSurvey): Meanings {
  return remembered ?? { species: seen, changes: 0 };
}
