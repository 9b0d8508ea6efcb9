import { isRegionMastered } from '../../engine/catching/expert.ts';
import type { DexBrief, DexEntry } from '../../engine/collection/pokedex.ts';
import { caughtNumbers } from '../../engine/collection/pokedex.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { type FinishedRegion, isComplete, type RegionGate, regionGates } from '../../engine/regions.ts';
import { type Catalog, formsOf, type Species, speciesOf } from '../../engine/species.ts';
import { readDex, readDexSummary } from '../collection/dex.ts';
import type { Visit } from '../game.ts';
import { findRegion } from '../open-species.ts';
import { type Page, pageOf } from '../paging.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { payFinishedRegions } from './finished-regions.ts';
import { noteShiniesHeld } from './hunt.ts';

export const ROW_LENGTH = 6;
/** Each species of a page is also written out on a line, and a phone has room for 18. */
const ROWS_PER_PAGE = 3;

/** By number, by first sight, only the species that are still to be caught, or only shinies and the hunts for them. */
export const DEX_ORDERS = ['number', 'seen', 'missing', 'shiny'] as const;
export type DexOrder = (typeof DEX_ORDERS)[number];

export interface DexQuery {
  order: DexOrder;
  region: string | null;
  page: number;
}

export interface DexSlot<Entry = DexEntry> {
  species: Species;
  /** Undefined for a species never seen. A screen must not show its name and its number together. */
  entry: Entry | undefined;
}

export interface DexView {
  query: DexQuery;
  rows: Page<DexSlot[]>;
  seen: number;
  caught: number;
  mastered: number;
  shinies: number;
  total: number;
  /** How many of the total count only because they were seen: those of closed regions, and retired ones. */
  beyondSearch: number;
  gates: RegionGate[];
  speciesCaught: number;
  trainerName: string;
  /** The regions that have no species left to catch. */
  complete: string[];
  /** Those of them whose diplomas are gilded. */
  gilded: string[];
  /** Those of them that paid just now. */
  finished: FinishedRegion[];
}

/** Every listed species by number, and then those that the trainer has seen but the owner's file no longer lists. */
function slotsOf<Entry extends DexBrief>(catalog: Catalog, dex: readonly Entry[]): DexSlot<Entry>[] {
  const entries = new Map(dex.map((entry) => [entry.number, entry]));
  const retired = dex.filter(({ number }) => !catalog.byNumber.has(number)).map((entry) => speciesOf(catalog, entry));
  return [...catalog.all, ...retired].map((species) => ({ species, entry: entries.get(species.number) }));
}

export async function readSlots(turn: Turn): Promise<DexSlot[]> {
  return slotsOf(turn.game.catalog, await readDex(turn));
}

/** {@link readSlots}, with each species' forms after it. They share its entry. */
export async function readSlotsWithForms(turn: Turn): Promise<DexSlot[]> {
  return (await readSlots(turn)).flatMap(({ species, entry }) =>
    [species, ...formsOf(turn.game.catalog, species.number)].map((one) => ({ species: one, entry })),
  );
}

function inRows(slots: readonly DexSlot[]): DexSlot[][] {
  const rows: DexSlot[][] = [];
  for (let at = 0; at < slots.length; at += ROW_LENGTH) rows.push(slots.slice(at, at + ROW_LENGTH));
  return rows;
}

const isSeen = (slot: DexSlot): slot is DexSlot & { entry: DexEntry } => slot.entry !== undefined;

/** The slots that the count for all regions is made of. It leaves out what the trainer cannot meet. */
function slotsWithinReach<Slot extends DexSlot<DexBrief>>(
  slots: readonly Slot[],
  gates: readonly RegionGate[],
): Slot[] {
  const closed = new Set(gates.filter(({ open }) => !open).map((gate) => gate.region.name));
  const canBeHad = slots.filter(({ species, entry }) => !species.retired || entry?.caught);
  return canBeHad.filter((slot) => slot.entry || !closed.has(slot.species.region));
}

/** How many species the Pokédex counts for this trainer, caught or not. */
export async function countWithinReach(turn: Turn, gates: readonly RegionGate[]): Promise<number> {
  return slotsWithinReach(slotsOf(turn.game.catalog, await readDexSummary(turn)), gates).length;
}

export function browseDex(visit: Visit, query: DexQuery): Promise<DexView | Refusal> {
  return play(visit, async (turn) => {
    const { catalog } = turn.game;
    const { speciesCaught } = turn.trainer;
    const region = query.region === null ? null : findRegion(turn.game.content, query.region);
    if (isRefused(region)) return region;

    const gates = regionGates(turn.game.content, speciesCaught);
    if (query.order === 'shiny') await noteShiniesHeld(turn);
    const everything = await readSlots(turn);
    const slots = region ? everything.filter(({ species }) => species.region === region.name) : everything;
    const counted = slotsWithinReach(slots, region ? [] : gates);
    const seen = slots.filter(isSeen);
    const missing = counted.filter(({ entry }) => !entry?.caught);
    const unseen = counted.map(({ species }) => ({ species, entry: undefined }));
    const searchable = (region ? unseen : slotsWithinReach(unseen, gates)).filter(({ species }) =>
      catalog.byNumber.has(species.number),
    );

    const dex = everything.flatMap(({ entry }) => entry ?? []);
    const caught = caughtNumbers(dex);

    const rowsBy: Record<DexOrder, () => DexSlot[][]> = {
      number: () => inRows(seen),
      seen: () => inRows(seen.toSorted((a, b) => a.entry.order - b.entry.order)),
      missing: () => inRows(missing),
      shiny: () => inRows(seen.filter(({ entry }) => entry.shiny || entry.hunted)),
    };
    return {
      query: { ...query, region: region?.name ?? null },
      rows: pageOf(rowsBy[query.order](), query.page, ROWS_PER_PAGE),
      seen: seen.length,
      caught: counted.length - missing.length,
      mastered: seen.filter(({ entry }) => entry.mastered).length,
      shinies: seen.filter(({ entry }) => entry.shiny).length,
      total: counted.length,
      beyondSearch: counted.length - searchable.length,
      gates,
      speciesCaught,
      trainerName: turn.trainer.name,
      complete: catalog.regions.filter((one) => isComplete(one, caught)).map(({ name }) => name),
      gilded: catalog.regions.filter((one) => isRegionMastered(one, dex)).map(({ name }) => name),
      finished: await payFinishedRegions(turn, { recheck: true }),
    };
  });
}
