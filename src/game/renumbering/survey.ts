// One pass over a whole store, which gathers the species that its saves refer to.
import type { SpeciesRef } from '../../engine/species.ts';
import { stalls } from '../../modes/market/records.ts';
import { raidLogs, raids } from '../../modes/raid/records.ts';
import { trades } from '../../modes/trade/records.ts';
import { expeditions } from '../../modes/trail/records.ts';
import type { Batches } from '../../store/database.ts';
import { decodeIfReadable } from '../../store/record-kind.ts';
import { boxPages, dexPages } from '../../store/records/collection.ts';
import { spawns } from '../../store/records/server.ts';
import { MEANINGS_ID, MEANINGS_KEY, type Meanings, speciesMeanings } from '../../store/records/species.ts';
import { sentPages } from '../../store/records/transfer.ts';

export interface SpeciesSurvey {
  /** Undefined in a store that has no such record, or none that can be read. */
  remembered: Meanings | undefined;
  /** Each species that somebody has seen, under each name that it was saved with. */
  seen: SpeciesRef[];
  /** The stalls and the trades, with the species that each names. */
  offers: { kindName: string; id: string; species: SpeciesRef[] }[];
}

/** What trainers have met, hold or may yet catch. Fights are left out, because a gym's team is bundled whatever is listed. */
const SEEN_IN = [dexPages, boxPages, stalls, sentPages, spawns, raids, raidLogs, expeditions].map(({ name }) => name);
const OFFERED_IN = [stalls.name, trades.name];

function* speciesUnder(value: unknown): Generator<SpeciesRef> {
  if (typeof value !== 'object' || value === null) return;
  const { number, name } = value as Record<string, unknown>;
  if (typeof number === 'number' && typeof name === 'string') yield { number, name };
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
export async function surveySpecies(store: Batches, trainerId?: string): Promise<SpeciesSurvey> {
  let remembered: Meanings | undefined;
  const seen = new Map<string, SpeciesRef>();
  const offers: SpeciesSurvey['offers'] = [];
  for await (const batch of store) {
    for (const { key, value } of batch) {
      if (key === MEANINGS_KEY) remembered = decodeIfReadable(speciesMeanings, MEANINGS_ID, value, () => {});
      const [kindName = '', id = ''] = key.split(':');
      if (trainerId !== undefined && id !== trainerId) continue;
      if (OFFERED_IN.includes(kindName)) offers.push({ kindName, id, species: speciesIn(value) });
      if (!SEEN_IN.includes(kindName)) continue;
      for (const species of speciesIn(value)) seen.set(`${species.number}:${species.name}`, species);
    }
  }
  return { remembered, seen: [...seen.values()], offers };
}

/** A store from before the record was kept has only the names in its saves to go by. */
export function meaningsOf({ remembered, seen }: SpeciesSurvey): Meanings {
  return remembered ?? { species: seen, changes: 0 };
}
