// /track, and the meter's part in a search.

import { dateOf } from '../../content/seasons.ts';
import { countHuntCatch, isHunted } from '../../engine/catching/hunt.ts';
import { METER_LENGTH, moveMeter, type Tracking } from '../../engine/catching/tracking.ts';
import { caughtNumbers, hasWanted } from '../../engine/collection/pokedex.ts';
import type { Encounter, KnownBy, Quarry } from '../../engine/encounter.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { isInSeason } from '../../engine/regions.ts';
import { type Catalog, idOf, RARITIES, type Species, speciesInPlay } from '../../engine/species.ts';
import type { Trainer } from '../../engine/trainer.ts';
import { editEntry, readDexSummary, readEntry } from '../collection/dex.ts';
import type { Visit } from '../game.ts';
import { countFeat } from '../goals/feats.ts';
import { findRegion, openSpecies } from '../open-species.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { answersToGo } from './answers-to-go.ts';
import { type Hunt, huntOf, presentHuntOdds } from './hunt.ts';
import { type DexSlot, readSlotsWithForms } from './pokedex.ts';
import { editSearchLog } from './search-log.ts';
import { lookUpSpecies } from './species-entry.ts';

const MOST_OFFERED = 25;

export interface Meter {
  species: Species;
  knownBy: KnownBy;
  points: number;
  length: number;
  /** Set for a species that was already caught when it was chosen. */
  hunt: Hunt | undefined;
}

export interface TrackingView {
  meter: Meter | undefined;
  /** The right answers that would fill the meter. */
  answersToGo: number;
  /** A hunt's odds with the streak, items and event of this moment, as one in so many. */
  presentOdds: number | undefined;
  points: number;
  /** Species of the open regions that are still to be caught, and then forms. */
  offered: DexSlot[];
  missing: number;
  news: 'started' | 'stopped' | 'already-stopped' | undefined;
}

/** Undefined when nothing is tracked, or the quarry is no longer listed or in season. */
function quarrySpecies({ game, now }: Turn, quarry: Quarry | null): Species | undefined {
  const species = quarry && speciesInPlay(game.catalog, idOf(quarry));
  return species && isInSeason(species, dateOf(now)) ? species : undefined;
}

export async function meterOf(turn: Turn, quarry: Quarry | null, points: number): Promise<Meter | undefined> {
  const species = quarrySpecies(turn, quarry);
  if (!quarry || !species) return undefined;
  const entry = await readEntry(turn, species.number);
  return {
    species,
    knownBy: entry ? 'name-and-number' : quarry.knownBy,
    points,
    length: METER_LENGTH[species.rarity],
    hunt: quarry.missing ? undefined : huntOf(turn.game.content.rules, entry),
  };
}

/** The species that a full meter brings to this search, if one does. */
export async function dueQuarry(turn: Turn, tracking: Tracking): Promise<Species | undefined> {
  const species = quarrySpecies(turn, tracking.quarry);
  if (!species) return undefined;
  if (tracking.points < METER_LENGTH[species.rarity]) return undefined;
  const entry = await readEntry(turn, species.number);
  // No points are spent on a missing species that has since been evolved or traded for.
  return tracking.quarry?.missing && hasWanted(entry, species) ? undefined : species;
}

/** Moves the meter for the guess that was just made at this encounter, and notes the move there. */
export async function trackGuess(turn: Turn, encounter: Encounter, right: boolean): Promise<void> {
  const { trainer } = turn;
  const { tracking } = await editSearchLog(turn);
  const { wild } = encounter;
  if (right) countHuntCatch(await editEntry(turn, wild), tracking.quarry, wild);
  const species = quarrySpecies(turn, tracking.quarry);
  if (!tracking.quarry || !species) return;
  const entry = await readEntry(turn, species.number);
  encounter.meter = moveMeter(tracking, tracking.quarry, species.rarity, {
    right,
    clued: encounter.struck !== undefined,
    atQuarry: encounter.tracked === true,
    hasQuarry: hasWanted(entry, species),
    endsHunt: right && wild.shiny && isHunted(tracking.quarry, wild),
    boost: encounter.trackingBoost ?? 1,
  });
  if (right && encounter.tracked) await countFeat(turn, 'tracked');
  // Only the meter brings a quarry back. As a missed species it would come for nothing.
  if (encounter.tracked) trainer.missed = trainer.missed.filter((number) => number !== species.number);
}

/** First those that no evolution gives, then the quickest to track. Never by number, which would give numbers away. */
function mostUsefulFirst(catalog: Catalog, slots: readonly DexSlot[]): DexSlot[] {
  const evolved = new Set(catalog.withForms.flatMap(({ evolutions }) => evolutions));
  return slots.toSorted(
    ({ species: a }, { species: b }) =>
      Number(Boolean(a.form)) - Number(Boolean(b.form)) ||
      Number(evolved.has(idOf(a))) - Number(evolved.has(idOf(b))) ||
      RARITIES.indexOf(a.rarity) - RARITIES.indexOf(b.rarity) ||
      a.name.localeCompare(b.name),
  );
}

async function readMissing(turn: Turn): Promise<DexSlot[] | Refusal> {
  const pool = openSpecies(turn);
  if (isRefused(pool)) return pool;
  const open = new Set(pool);
  const slots = await readSlotsWithForms(turn);
  return slots.filter(({ species, entry }) => open.has(species) && !hasWanted(entry, species));
}

/** Whether right answers are filling no meter, though a species of the open regions is missing. */
export async function couldTrack(turn: Turn): Promise<boolean> {
  const { tracking } = await editSearchLog(turn);
  if (quarrySpecies(turn, tracking.quarry)) return false;
  const pool = openSpecies(turn);
  const caught = caughtNumbers(await readDexSummary(turn));
  return !isRefused(pool) && pool.some(({ number, form }) => !form && !caught.has(number));
}

async function viewTracking(turn: Turn, news?: TrackingView['news']): Promise<TrackingView | Refusal> {
  const missing = await readMissing(turn);
  if (isRefused(missing)) return missing;
  const { tracking } = await editSearchLog(turn);
  const meter = await meterOf(turn, tracking.quarry, tracking.points);
  return {
    meter,
    answersToGo: meter ? await answersToGo(turn, meter.species) : 0,
    presentOdds: meter?.hunt && (await presentHuntOdds(turn, meter.species)),
    points: tracking.points,
    offered: mostUsefulFirst(turn.game.catalog, missing).slice(0, MOST_OFFERED),
    missing: missing.length,
    news,
  };
}

function isFacingQuarry({ encounter }: Trainer): boolean {
  return encounter?.tracked === true && !encounter.outcome;
}

export function openTracking(visit: Visit): Promise<TrackingView | Refusal> {
  return play(visit, (turn) => viewTracking(turn));
}

/** `typed` is a species' name or number. */
export function startTracking(visit: Visit, typed: string): Promise<TrackingView | Refusal> {
  return play(visit, async (turn): Promise<TrackingView | Refusal> => {
    const { catalog } = turn.game;
    if (isFacingQuarry(turn.trainer)) return { refused: 'quarry-waiting' };
    const found = lookUpSpecies(turn, await readSlotsWithForms(turn), typed);
    if (isRefused(found)) return found;
    const { species, entry, knownBy } = found;
    if (!speciesInPlay(catalog, idOf(species))) return { refused: 'species-retired' };
    if (!isInSeason(species, dateOf(turn.now))) return { refused: 'out-of-season' };
    const region = findRegion(turn.game.content, species.region);
    if (isRefused(region)) return region;
    const pool = openSpecies(turn, region);
    if (isRefused(pool)) return pool;

    const { tracking } = await editSearchLog(turn);
    tracking.quarry = { number: species.number, form: species.form, knownBy, missing: !hasWanted(entry, species) };
    return viewTracking(turn, 'started');
  });
}

export function stopTracking(visit: Visit): Promise<TrackingView | Refusal> {
  return play(visit, async (turn): Promise<TrackingView | Refusal> => {
    if (isFacingQuarry(turn.trainer)) return { refused: 'quarry-waiting' };
    const { tracking } = await editSearchLog(turn);
    if (!tracking.quarry) return viewTracking(turn, 'already-stopped');
    tracking.quarry = null;
    return viewTracking(turn, 'stopped');
  });
}
