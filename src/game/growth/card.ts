import { type Growth, parseGrowth, powerUp } from '../../engine/collection/growth.ts';
import { oneLine } from '../../engine/player-text.ts';
import { NICKNAME_LENGTH, type Pokemon } from '../../engine/pokemon.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { regionGates } from '../../engine/regions.ts';
import { evolutionsOf, idOf, type Species, type SpeciesId, type SpeciesRef, speciesOf } from '../../engine/species.ts';
import { findInBox, replaceInBox } from '../collection/box.ts';
import { editEntry, readEntry } from '../collection/dex.ts';
import { findNewest, findPokemon, type LabelsOf } from '../collection/find-pokemon.ts';
import { type Held, held } from '../collection/listing.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import { countDeed } from '../quests/quests.ts';
import type { Turn } from '../turn.ts';
import { findAbleToGrow, type Growing } from './able-to-grow.ts';
import { applyEvolutions, type EvolutionNews } from './evolutions.ts';

/** Why a press changed nothing. */
export type CardNote = 'evolved-since' | 'powered-since' | 'already-favourite' | 'not-favourite' | 'same-nickname';

export type CardNews =
  | ({ kind: 'evolved'; from: SpeciesRef } & EvolutionNews)
  | { kind: 'powered'; gain: number; questDone: boolean }
  | { kind: 'unchanged'; note: CardNote };

export interface CardView {
  pokemon: Held;
  candies: number;
  /** `isNew` is set for a species that the trainer has never caught. */
  evolutions: (Species & { isNew: boolean })[];
  news: CardNews | undefined;
}

/** `growth` is the {@link growthOf} the Pokémon as the pressed card showed it, so that a double press pays once. */
export type CardAction =
  | { kind: 'choose-branch'; growth: number }
  | { kind: 'evolve'; growth: number; into: SpeciesId }
  | { kind: 'power-up'; growth: number }
  | { kind: 'favourite'; favourite: boolean }
  | { kind: 'nickname'; typed: string };

function grownSince(shown: Growth, { number, powerUps = 0 }: Pokemon): CardNote | undefined {
  if (number !== shown.species) return 'evolved-since';
  if (powerUps !== shown.powerUps) return 'powered-since';
  return undefined;
}

/** Where a species can become either a plain one or its regional form, the form waits until its region is open. */
function branchesOf({ game, trainer }: Turn, from: Species): Species[] {
  const branches = evolutionsOf(game.catalog, from);
  const plainNumbers = branches.filter(({ form }) => !form).map(({ number }) => number);
  const closedGates = regionGates(game.content, trainer.speciesCaught).filter(({ open }) => !open);
  const closedRegions = closedGates.map(({ region }) => region.name);
  const mustWait = ({ form, number, region }: Species): boolean =>
    form !== undefined && plainNumbers.includes(number) && closedRegions.includes(region);
  return branches.filter((branch) => !mustWait(branch));
}

async function cardOf(turn: Turn, pokemon: Pokemon, news?: CardNews): Promise<CardView> {
  const shown = held(turn, pokemon);
  const entry = await readEntry(turn, pokemon.number);
  const evolutions: CardView['evolutions'] = [];
  for (const into of branchesOf(turn, shown.species)) {
    const known = await readEntry(turn, into.number);
    evolutions.push({ ...into, isNew: !known?.caught });
  }
  return { pokemon: shown, candies: entry?.candies ?? 0, evolutions, news };
}

function unchangedCard(turn: Turn, pokemon: Pokemon, note: CardNote): Promise<CardView> {
  return cardOf(turn, pokemon, { kind: 'unchanged', note });
}

async function saveAndShow(turn: Turn, changed: Pokemon, news?: CardNews): Promise<CardView> {
  await replaceInBox(turn, [changed]);
  return cardOf(turn, changed, news);
}

/** With no text, it is the newest Pokémon's card. */
export function findCard(visit: Visit, typed: string | null, labelsOf: LabelsOf): Promise<CardView | Refusal> {
  return play(visit, async (turn): Promise<CardView | Refusal> => {
    const pokemon = typed === null ? await findNewest(turn) : await findPokemon(turn, typed, labelsOf);
    return isRefused(pokemon) ? pokemon : cardOf(turn, pokemon);
  });
}

/** The card of the best Pokémon for this move. If none is able any more, the newest one's card shows what is lacking. */
export function findCardToGrow(visit: Visit, move: Growing): Promise<CardView | Refusal> {
  return play(visit, async (turn): Promise<CardView | Refusal> => {
    const pokemon = (await findAbleToGrow(turn, move)) ?? (await findNewest(turn));
    return isRefused(pokemon) ? pokemon : cardOf(turn, pokemon);
  });
}

async function evolveOne(turn: Turn, pokemon: Pokemon, id: SpeciesId): Promise<CardView | Refusal> {
  const { catalog } = turn.game;
  const from = speciesOf(catalog, pokemon);
  const branches = branchesOf(turn, from);
  // The button for a single way to evolve carries only the number.
  const into = branches.find((one) => idOf(one) === id) ?? branches.find(({ number }) => number === id);
  if (!into) return { refused: 'cannot-evolve' };
  const evolved = await applyEvolutions(turn, [{ pokemon, from, into }]);
  if (isRefused(evolved)) return evolved;
  const { pokemon: results, ...news } = evolved;
  return cardOf(turn, results[0] ?? pokemon, { ...news, kind: 'evolved', from });
}

async function powerUpOne(turn: Turn, pokemon: Pokemon): Promise<CardView | Refusal> {
  const powered = powerUp(pokemon, await editEntry(turn, pokemon), speciesOf(turn.game.catalog, pokemon));
  if (isRefused(powered)) return powered;
  const questDone = countDeed(turn, 'power-up');
  return saveAndShow(turn, powered, { kind: 'powered', gain: powered.cp - pokemon.cp, questDone });
}

function setFavourite(turn: Turn, pokemon: Pokemon, favourite: boolean): Promise<CardView> {
  if (favourite && pokemon.favourite) return unchangedCard(turn, pokemon, 'already-favourite');
  if (!favourite && !pokemon.favourite) return unchangedCard(turn, pokemon, 'not-favourite');
  return saveAndShow(turn, { ...pokemon, favourite: favourite ? true : undefined });
}

async function setNickname(turn: Turn, pokemon: Pokemon, typed: string): Promise<CardView | Refusal> {
  const nickname = oneLine(typed);
  if ([...nickname].length > NICKNAME_LENGTH) {
    return { refused: 'nickname-too-long', pokemonId: pokemon.id, typed: nickname };
  }
  if (nickname === (pokemon.nickname ?? '')) return unchangedCard(turn, pokemon, 'same-nickname');
  return saveAndShow(turn, { ...pokemon, nickname: nickname === '' ? undefined : nickname });
}

export function useCard(visit: Visit, id: string, action?: CardAction): Promise<CardView | Refusal> {
  return play(visit, async (turn): Promise<CardView | Refusal> => {
    const pokemon = await findInBox(turn, id);
    if (!pokemon) return { refused: 'gone' };
    if (!action) return cardOf(turn, pokemon);
    if (action.kind === 'favourite') return setFavourite(turn, pokemon, action.favourite);
    if (action.kind === 'nickname') return setNickname(turn, pokemon, action.typed);

    const note = grownSince(parseGrowth(action.growth), pokemon);
    if (note) return unchangedCard(turn, pokemon, note);
    if (action.kind === 'evolve') return evolveOne(turn, pokemon, action.into);
    if (action.kind === 'power-up') return powerUpOne(turn, pokemon);
    return cardOf(turn, pokemon);
  });
}
