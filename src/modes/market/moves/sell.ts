import type { Pokemon } from '../../../engine/pokemon.ts';
import { isRefused, type Refusal } from '../../../engine/refusal.ts';
import { idOf, speciesInPlay } from '../../../engine/species.ts';
import { fingerprintOf, type Protection, protectionsOf } from '../../../engine/transfer/protection.ts';
import { findInBox, readBox, removeFromBox } from '../../../game/collection/box.ts';
import { findPokemon, type LabelsOf } from '../../../game/collection/find-pokemon.ts';
import { type Held, held, pageOfPokemon } from '../../../game/collection/listing.ts';
import type { Game, Visit } from '../../../game/game.ts';
import type { Page } from '../../../game/paging.ts';
import { play } from '../../../game/play.ts';
import type { Turn } from '../../../game/turn.ts';
import { isAllowedPrice, type Listing, lastWeekFrom, MOST_LISTINGS } from '../rules/stall.ts';
import { recentPrices } from './prices.ts';
import { offerFor, shelve } from './shelves.ts';
import { editStall, isOnSale, type StallView, viewStall } from './stall.ts';
import { readSupplies } from './supply.ts';

const PICKER_PAGE_SIZE = 25;

/** A Pokémon that is about to be listed. */
interface Draft {
  kind: 'draft';
  pokemon: Held;
  warnings: Protection[];
  /** What the screen shows and warns of. The Pokémon is listed only while this holds. */
  fingerprint: string;
  lastWeek: number;
  /** Set when a confirmation did nothing, because the Pokémon had changed. */
  changed?: true;
}

export interface DraftView extends Draft {
  recentPrices: number[];
  /** The lowest price that others like it are on sale for. */
  lowestPrice: number | null;
}

async function cannotSell(turn: Turn): Promise<Refusal | undefined> {
  const { listings } = await editStall(turn);
  // One that has ended takes no place: listing another makes room in the box, and it goes back in the same move.
  const onSale = listings.filter((listing) => isOnSale(turn, listing));
  if (onSale.length >= MOST_LISTINGS) return { refused: 'stall-full' };
  return undefined;
}

async function findToSell(turn: Turn, pokemonId: string): Promise<Pokemon | Refusal> {
  const pokemon = await findInBox(turn, pokemonId);
  if (pokemon) return pokemon;
  const { listings } = await editStall(turn);
  const isListed = listings.some((listing) => listing.pokemon.id === pokemonId);
  return { refused: isListed ? 'already-listed' : 'gone' };
}

async function draftFor(turn: Turn, pokemon: Pokemon): Promise<Draft | Refusal> {
  const refusal = await cannotSell(turn);
  if (refusal) return refusal;
  // Buyers browse the species that are in play, so nobody could find any other.
  if (!speciesInPlay(turn.game.catalog, idOf(pokemon))) return { refused: 'species-unsellable', species: pokemon };
  const warnings = protectionsOf(pokemon, turn.trainer.team);
  return {
    kind: 'draft',
    pokemon: held(turn, pokemon),
    warnings,
    fingerprint: fingerprintOf(pokemon, warnings),
    lastWeek: lastWeekFrom(turn.now),
  };
}

async function withPrices(game: Game, draft: Draft): Promise<DraftView> {
  const { species, shiny = false } = draft.pokemon;
  const [supply] = await readSupplies(game, [species], shiny);
  const prices = await recentPrices(game, idOf(species), shiny);
  return { ...draft, recentPrices: prices, lowestPrice: supply?.lowestPrice ?? null };
}

async function openDraft(visit: Visit, find: (turn: Turn) => Promise<Pokemon | Refusal>): Promise<DraftView | Refusal> {
  const draft = await play(visit, async (turn) => {
    const pokemon = await find(turn);
    return isRefused(pokemon) ? pokemon : draftFor(turn, pokemon);
  });
  return isRefused(draft) ? draft : withPrices(visit.game, draft);
}

export function draftById(visit: Visit, pokemonId: string): Promise<DraftView | Refusal> {
  return openDraft(visit, (turn) => findToSell(turn, pokemonId));
}

export function draftByName(visit: Visit, typed: string, labelsOf: LabelsOf): Promise<DraftView | Refusal> {
  return openDraft(visit, (turn) => findPokemon(turn, typed, labelsOf));
}

/** A page of the box to choose from, newest first. */
export function pickToSell(visit: Visit, page: number): Promise<Page<Held> | Refusal> {
  return play(visit, async (turn): Promise<Page<Held> | Refusal> => {
    const refusal = await cannotSell(turn);
    if (refusal) return refusal;
    const box = await readBox(turn);
    if (box.length === 0) return { refused: 'no-pokemon' };
    return pageOfPokemon(turn, box, 'newest', page, PICKER_PAGE_SIZE);
  });
}

/** Adds a listing to the stall and to its shelf. The caller must have taken the Pokémon out of the box. */
export async function addListing(turn: Turn, pokemon: Pokemon, price: number, teamPlace = -1): Promise<void> {
  const listing: Listing = { id: turn.game.newId(), pokemon, price, lastWeek: lastWeekFrom(turn.now) };
  if (teamPlace >= 0) listing.teamPlace = teamPlace;
  const stall = await editStall(turn);
  stall.listings.push(listing);
  await shelve(turn, offerFor(listing));
}

/** Lists a Pokémon, or asks again if it is no longer as its `fingerprint` says. */
export async function listPokemon(
  visit: Visit,
  pokemonId: string,
  price: number,
  fingerprint: string,
): Promise<StallView | DraftView | Refusal> {
  if (!isAllowedPrice(price)) return { refused: 'bad-choice' };
  const result = await play(visit, async (turn): Promise<StallView | Draft | Refusal> => {
    const pokemon = await findToSell(turn, pokemonId);
    if (isRefused(pokemon)) return pokemon;
    const draft = await draftFor(turn, pokemon);
    if (isRefused(draft)) return draft;
    if (draft.fingerprint !== fingerprint) return { ...draft, changed: true };
    const teamPlace = turn.trainer.team.indexOf(pokemon.id);
    await removeFromBox(turn, [pokemon]);
    await addListing(turn, pokemon, price, teamPlace);
    return viewStall(turn, { kind: 'listed', pokemon: held(turn, pokemon) });
  });
  if (isRefused(result) || result.kind === 'stall') return result;
  return withPrices(visit.game, result);
}
