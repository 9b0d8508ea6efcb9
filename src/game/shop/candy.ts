// Buying the candy of a species that the trainer has caught.

import { findSpecies, searchSpecies } from '../../content/names.ts';
import { evolutionCost } from '../../engine/collection/growth.ts';
import { caughtNumbers } from '../../engine/collection/pokedex.ts';
import { groupBy } from '../../engine/groups.ts';
import { strongestFirst } from '../../engine/pokemon.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { evolutionsNeeded } from '../../engine/shop/spare-candy.ts';
import { refOf, type Species, speciesOf } from '../../engine/species.ts';
import { MOST_CHOICES } from '../choices.ts';
import { coinsOf, spendCoins } from '../coins/coins.ts';
import { readBox } from '../collection/box.ts';
import { addCandy, readDex } from '../collection/dex.ts';
import { holdingsOf } from '../collection/suggestions.ts';
import { readTeam } from '../collection/team.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { editBag, readBag } from './bag.ts';

const MOST_AT_ONCE = 100;

/** One species' candy, as the shop offers it to this trainer. */
export interface CandyOffer {
  species: Species;
  price: number;
  candies: number;
  /** How many more an evolution needs. It is 0 if there are enough, or the trainer holds none that could evolve. */
  shortBy: number;
  /** Whether evolving is a step towards a species never caught, and one that the trainer still has to take. */
  leadsToNew: boolean;
  onTeam: boolean;
  /** The trainer's strongest Pokémon to spend it on, if they hold any. */
  strongestId: string | undefined;
}

export interface CandyListView {
  coins: number;
  offers: CandyOffer[];
}

export interface CandyView {
  offer: CandyOffer;
  coins: number;
  /** What a purchase must be given. */
  step: number;
  /** How many this move bought. */
  bought: number;
}

/** One for each species that the trainer has caught, or for the one with the number `only`. */
async function readOffers(turn: Turn, only?: number): Promise<CandyOffer[]> {
  const { catalog } = turn.game;
  const dex = await readDex(turn);
  const caught = caughtNumbers(dex);
  const held = groupBy(await readBox(turn), ({ number }) => number);
  const counts = new Map([...held].map(([number, pokemon]) => [number, pokemon.length]));
  const team = new Set((await readTeam(turn)).map(({ number }) => number));
  return dex
    .filter((entry) => entry.caught && (only === undefined || entry.number === only))
    .map((entry) => {
      const species = speciesOf(catalog, entry);
      const own = held.get(entry.number) ?? [];
      const heldForms = holdingsOf(turn, own);
      const evolving = heldForms.find(({ evolutions }) => evolutions.length > 0);
      return {
        species,
        price: turn.game.content.rules.prices.candy[species.rarity],
        candies: entry.candies,
        shortBy: evolving ? Math.max(0, evolutionCost(evolving) - entry.candies) : 0,
        leadsToNew: evolutionsNeeded(catalog, [...heldForms, species], caught, counts) > 0,
        onTeam: team.has(entry.number),
        strongestId: own.toSorted(strongestFirst)[0]?.id,
      };
    });
}

export function opensNewSpecies({ shortBy, leadsToNew }: CandyOffer): boolean {
  return shortBy > 0 && leadsToNew;
}

/** The cheapest ways towards a new species, then the team, for which there is always room, then the rest. */
function mostWanted(offers: readonly CandyOffer[]): CandyOffer[] {
  const team = offers.filter(({ onTeam }) => onTeam);
  const towardsNew = offers.filter(opensNewSpecies).sort((a, b) => a.shortBy * a.price - b.shortBy * b.price);
  const ordered = new Set([...towardsNew.slice(0, MOST_CHOICES - team.length), ...team, ...offers]);
  return [...ordered].slice(0, MOST_CHOICES);
}

export function listCandy(visit: Visit): Promise<CandyListView> {
  return play(visit, async (turn) => ({ coins: await coinsOf(turn), offers: mostWanted(await readOffers(turn)) }));
}

export function suggestCandy(visit: Visit, typed: string): Promise<Species[]> {
  return play(visit, async (turn) => {
    const offers = await readOffers(turn);
    if (typed.trim() === '') return mostWanted(offers).map(({ species }) => species);
    const caught = offers.map(({ species }) => species);
    return searchSpecies(turn.game.content.words, caught, typed, turn.language).slice(0, MOST_CHOICES);
  });
}

async function findOffer(turn: Turn, typed: string): Promise<CandyOffer | Refusal> {
  const { catalog, content } = turn.game;
  const unlisted = (await readDex(turn)).filter(({ number, caught }) => caught && !catalog.byNumber.has(number));
  const known = [...catalog.withForms, ...unlisted.map((entry) => speciesOf(catalog, entry))];
  const species = findSpecies(content.words, known, typed);
  if (isRefused(species)) return species;
  const [offer] = await readOffers(turn, species.number);
  return offer ?? { refused: 'candy-of-uncaught', species: refOf(species) };
}

async function viewCandy(turn: Turn, typed: string, bought: number): Promise<CandyView | Refusal> {
  const offer = await findOffer(turn, typed);
  if (isRefused(offer)) return offer;
  const { step } = await readBag(turn);
  return { offer, coins: await coinsOf(turn), step, bought };
}

export function openCandy(visit: Visit, species: string): Promise<CandyView | Refusal> {
  return play(visit, (turn) => viewCandy(turn, species, 0));
}

export function buyCandy(visit: Visit, species: string, count: number, step: number): Promise<CandyView | Refusal> {
  return play(visit, async (turn): Promise<CandyView | Refusal> => {
    if (!Number.isInteger(count) || count < 1 || count > MOST_AT_ONCE) return { refused: 'bad-choice' };
    const offer = await findOffer(turn, species);
    if (isRefused(offer)) return offer;
    const bag = await editBag(turn);
    if (step !== bag.step) return { refused: 'old-offer' };
    const refusal = await spendCoins(turn, 'shop', count * offer.price);
    if (refusal) return refusal;
    bag.step++;
    await addCandy(turn, offer.species, count);
    return viewCandy(turn, species, count);
  });
}
