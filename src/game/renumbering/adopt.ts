// Makes the species in play those that the store remembers.
import { ENGLISH } from '../../content/languages.ts';
import { changesBetween, isSameSpecies, type SpeciesChange } from '../../content/species-changes.ts';
import type { SpeciesRef } from '../../engine/species.ts';
import { newTrainer } from '../../engine/trainer.ts';
import { forgetPrices } from '../../modes/market/moves/prices.ts';
import { editStall, removeListing } from '../../modes/market/moves/stall.ts';
import { stalls } from '../../modes/market/records.ts';
import { trades } from '../../modes/trade/records.ts';
import { isOpen } from '../../modes/trade/rules/trade.ts';
import { MEANINGS_ID, type Meanings, speciesMeanings } from '../../store/records/species.ts';
import type { Store } from '../../store/store.ts';
import type { Game } from '../game.ts';
import { loneTurn } from '../turn.ts';
import { unlessUnreadable } from '../unreadable.ts';
import type { SpeciesSurvey } from './survey.ts';

/** What a start has found, and may go on with. */
export interface Adoption {
  before: Meanings;
  changes: SpeciesChange[];
  offers: SpeciesSurvey['offers'];
}

type IsChanged = (species: SpeciesRef) => boolean;

/** A week that is long over, so that the listing goes back to its seller as an expired one does. */
const ENDED = 0;

function endListings(game: Game, sellerId: string, isChanged: IsChanged): Promise<void> {
  return game.store.transact(async (tx) => {
    const turn = loneTurn(game, tx, newTrainer(sellerId, ''), ENGLISH);
    const stall = await editStall(turn);
    for (const listing of stall.listings.filter(({ pokemon }) => isChanged(pokemon))) {
      await removeListing(turn, listing);
      stall.listings.push({ ...listing, lastWeek: ENDED });
    }
  });
}

function cancelTrade(game: Game, id: string): Promise<void> {
  return game.store.transact(async (tx) => {
    const trade = await tx.get(trades, id);
    if (trade && isOpen(trade, game.now())) tx.set(trades, id, { ...trade, state: 'cancelled' });
  });
}

/** Nobody is held to a price, or to an Accept, that they gave for another species. */
async function withdrawOffers(game: Game, { changes, offers }: Adoption): Promise<void> {
  const changed = new Set(changes.map(({ number }) => number));
  const isChanged: IsChanged = ({ number, name }) =>
    changed.has(number) || !isSameSpecies(number, name, game.catalog.byNumber.get(number)?.name ?? name);
  for (const { kindName, id } of offers.filter(({ species }) => species.some(isChanged))) {
    await unlessUnreadable(game, kindName === stalls.name ? endListings(game, id, isChanged) : cancelTrade(game, id));
  }
  for (const number of changed) await game.store.transact(async (tx) => forgetPrices(tx, number));
}

/** One species for each number: the first that is given. */
function firstOfEach(species: readonly SpeciesRef[]): SpeciesRef[] {
  const byNumber = new Map(species.toReversed().map(({ number, name }) => [number, { number, name }]));
  return [...byNumber.values()].sort((a, b) => a.number - b.number);
}

/**
 * The record is written last, so that a start that is cut short is made again in full. It says false, and leaves the
 * record, if another process has meanwhile given these numbers to other species.
 */
export async function adoptSpecies(game: Game, adoption: Adoption): Promise<boolean> {
  await withdrawOffers(game, adoption);
  const { all } = game.catalog;
  const allowed = new Set(adoption.changes.map(({ number, from }) => `${number}:${from}`));
  return game.store.transact(async (tx) => {
    const stored = await tx.get(speciesMeanings, MEANINGS_ID);
    const before = stored ?? adoption.before;
    const changes = changesBetween(before.species, all);
    if (!changes.every(({ number, from }) => allowed.has(`${number}:${from}`))) return false;
    // The first spelling is kept, so that many small corrections cannot add up to another species.
    const changed = new Set(changes.map(({ number }) => number));
    const kept = stored?.species.filter(({ number }) => !changed.has(number)) ?? [];
    const species = firstOfEach([...kept, ...all, ...before.species]);
    tx.set(speciesMeanings, MEANINGS_ID, { species, changes: before.changes + Math.min(1, changes.length) });
    return true;
  });
}

/** For saves that come from elsewhere. Numbers that already have a meaning keep it. */
export function rememberSpecies(store: Store, species: readonly SpeciesRef[]): Promise<void> {
  return store.transact(async (tx) => {
    const before = await tx.get(speciesMeanings, MEANINGS_ID);
    if (before)
      tx.set(speciesMeanings, MEANINGS_ID, { ...before, species: firstOfEach([...before.species, ...species]) });
  });
}
