import { type RegionGate, regionGates } from '../../engine/catching/regions.ts';
import type { DexEntry } from '../../engine/collection/pokedex.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { type Species, speciesOf } from '../../engine/species.ts';
import { readDex } from '../collection/dex.ts';
import { type Page, pageOf } from '../collection/listing.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import { findRegion } from './search.ts';

export const ROW_LENGTH = 6;
const ROWS_PER_PAGE = 4;

export interface DexQuery {
  order: 'number' | 'seen';
  region: string | null;
  page: number;
}

export interface DexSlot {
  species: Species;
  entry: DexEntry | undefined;
}

export interface DexView {
  query: DexQuery;
  rows: Page<DexSlot[]>;
  seen: number;
  caught: number;
  total: number;
  gates: RegionGate[];
  speciesCaught: number;
}

/** By number, a page holds the rows of six neighbours in which anything has been seen, so that the gaps show. */
export function browseDex(visit: Visit, query: DexQuery): Promise<DexView | Refusal> {
  return play(visit, async (turn) => {
    const { catalog } = turn.game;
    const region = query.region === null ? null : findRegion(catalog, query.region);
    if (isRefused(region)) return region;
    const dex = await readDex(turn);
    const entries = new Map(dex.map((entry) => [entry.number, entry]));
    const gates = regionGates(catalog, turn.trainer.speciesCaught);
    const retired = dex.filter(({ number }) => !catalog.byNumber.has(number)).map((entry) => speciesOf(catalog, entry));
    const slots = (region?.species ?? [...catalog.all, ...retired]).map((species) => ({
      species,
      entry: entries.get(species.number),
    }));
    const seen = slots.filter(({ entry }) => entry);
    const listed =
      query.order === 'number' ? slots : seen.toSorted((a, b) => (a.entry?.order ?? 0) - (b.entry?.order ?? 0));
    const rows = Array.from({ length: Math.ceil(listed.length / ROW_LENGTH) }, (_, at) =>
      listed.slice(at * ROW_LENGTH, (at + 1) * ROW_LENGTH),
    );
    const closed = new Set(gates.filter(({ open }) => !open && !region).map((gate) => gate.region.name));
    return {
      query: { ...query, region: region?.name ?? null },
      rows: pageOf(
        rows.filter((row) => row.some(({ entry }) => entry)),
        query.page,
        ROWS_PER_PAGE,
        (row) => row,
      ),
      seen: seen.length,
      caught: seen.filter(({ entry }) => entry?.caught).length,
      total: slots.filter(({ species, entry }) => entry || !closed.has(species.region)).length,
      gates,
      speciesCaught: turn.trainer.speciesCaught,
    };
  });
}
