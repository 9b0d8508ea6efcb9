import { changesBetween, isSameSpecies, type SpeciesChange } from '../../content/species-changes.ts';
import { allKnownSpecies, type SpeciesRef } from '../../engine/species.ts';
import { MEANINGS_ID, type Meanings, speciesMeanings } from '../../store/records/species.ts';
import type { Store } from '../../store/store.ts';
import type { Game } from '../game.ts';
import { unlessUnreadable } from '../unreadable.ts';
import type { IsChanged, NamesSpecies, SpeciesSurvey } from './survey.ts';

/** What a start has found, and may go on with. */
export interface Adoption {
  before: Meanings;
  changes: SpeciesChange[];
  offers: SpeciesSurvey['offers'];
}

/** Nobody is held to a price, or to an Accept, that they gave for another species. */
async function withdrawOffers(game: Game, { changes, offers }: Adoption): Promise<void> {
  const changed = new Set(changes.map(({ number }) => number));
  const isChanged: IsChanged = ({ number, name, form }) =>
    changed.has(number) || (!form && !isSameSpecies(number, name, game.catalog.byNumber.get(number)?.name ?? name));
  const areas: readonly NamesSpecies[] = game.areas;
  const affected = offers.filter(({ species }) => species.some(isChanged));
  for (const { offersIn, withdraw, forget } of areas.flatMap(({ renumbering }) => renumbering ?? [])) {
    const own = affected.filter(({ kindName }) => kindName === offersIn.name);
    for (const { id } of own) await unlessUnreadable(game, withdraw(game, id, isChanged));
    for (const number of changed) await forget?.(game, number);
  }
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
  const all = allKnownSpecies(game.catalog);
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
    tx.set(speciesMeanings, MEANINGS_ID, { ...stored, species, changes: before.changes + Math.min(1, changes.length) });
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
