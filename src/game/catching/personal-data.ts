import type { SearchLog } from '../../engine/catching/search-log.ts';
import type { Encounter, Quarry } from '../../engine/encounter.ts';
import { unanswered } from '../../engine/encounter.ts';
import { type Catalog, idOf, speciesInPlay } from '../../engine/species.ts';
import { searchLogs } from '../../store/records/catching.ts';
import type { PersonalData } from '../personal-data.ts';
import { diplomaPrizesEarned } from './finished-regions.ts';

/** A species that was chosen by name, and never seen, is exported by name. Its number is the answer to come. */
function exportedQuarry(catalog: Catalog, quarry: Quarry | null): object | null {
  if (quarry?.knownBy !== 'name') return quarry;
  const { number: _, ...rest } = quarry;
  return { ...rest, name: speciesInPlay(catalog, idOf(quarry))?.name };
}

function exportedEncounter(catalog: Catalog, encounter: Encounter | null): object | null {
  if (!encounter) return null;
  const { outcome, wild, meter } = encounter;
  if (!outcome) return { ...encounter, wild: encounter.expert ? { choices: wild.choices } : unanswered(wild) };
  return { ...encounter, meter: meter && { ...meter, quarry: exportedQuarry(catalog, meter.quarry) } };
}

function exportedLog(catalog: Catalog, log: SearchLog | undefined): object | null {
  if (!log) return null;
  return { ...log, tracking: { ...log.tracking, quarry: exportedQuarry(catalog, log.tracking.quarry) } };
}

export const catchingData: PersonalData = {
  async export({ game, tx, trainer }) {
    return {
      encounter: exportedEncounter(game.catalog, trainer.encounter),
      searches: exportedLog(game.catalog, await tx.get(searchLogs, trainer.id)),
    };
  },

  prizesEarned: diplomaPrizesEarned,
};
