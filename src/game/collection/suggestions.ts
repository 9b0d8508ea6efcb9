// What autocomplete offers.

import { exactFirst, nameKey, searchSpecies } from '../../content/names.ts';
import { sorted } from '../../engine/collection/filter.ts';
import type { Pokemon } from '../../engine/pokemon.ts';
import { isRefused } from '../../engine/refusal.ts';
import { bySpeciesThenForm, idOf, type Species, type SpeciesId, speciesOf } from '../../engine/species.ts';
import { MOST_CHOICES } from '../choices.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { readBox } from './box.ts';
import { findHeld } from './browse-box.ts';
import { type Held, held } from './listing.ts';
import { nicknameSearch } from './nicknames.ts';

/** Neither nicknames nor species may crowd the other out of the suggestions. */
const NICKNAMES_FIRST = 10;

export interface Holding extends Species {
  count: number;
}

/** The species and forms in a box, in order of number. */
export function holdingsOf({ game }: Turn, box: readonly Pokemon[]): Holding[] {
  const holdings = new Map<SpeciesId, Holding>();
  for (const pokemon of box) {
    const holding = holdings.get(idOf(pokemon));
    if (holding) holding.count++;
    else holdings.set(idOf(pokemon), { ...speciesOf(game.catalog, pokemon), count: 1 });
  }
  return [...holdings.values()].sort(bySpeciesThenForm);
}

function speciesLike(turn: Turn, box: readonly Pokemon[], typed: string): Set<SpeciesId> {
  // A species' name is searched by its letters and digits, so an emoji would match every one.
  const onlySymbols = nameKey(typed) === '' && typed.trim() !== '#';
  if (onlySymbols) return new Set();
  return new Set(searchSpecies(turn.game.content.words, holdingsOf(turn, box), typed, turn.language).map(idOf));
}

/** The Pokémon whose species or nickname is like the text. */
export function searchBox(turn: Turn, box: readonly Pokemon[], typed: string): Pokemon[] {
  if (typed.trim() === '') return [...box];
  const ids = speciesLike(turn, box, typed);
  const hasNicknameLike = nicknameSearch(typed);
  return box.filter((pokemon) => ids.has(idOf(pokemon)) || hasNicknameLike(pokemon));
}

export function suggestHeldSpecies(visit: Visit, typed: string): Promise<Holding[]> {
  return play(visit, async (turn) => {
    const holdings = holdingsOf(turn, await readBox(turn));
    return searchSpecies(turn.game.content.words, holdings, typed, turn.language).slice(0, MOST_CHOICES);
  });
}

/** Those with this very name, then the strongest whose nicknames are like it, then the strongest of such species. */
export function suggestPokemon(visit: Visit, typed: string): Promise<Held[]> {
  return play(visit, async (turn) => {
    const found = searchBox(turn, await readBox(turn), typed);
    const hasNicknameLike = nicknameSearch(typed);
    const strongest = sorted(found, 'cp');
    const byNickname = strongest.filter(hasNicknameLike);
    const bySpecies = strongest.filter((pokemon) => !hasNicknameLike(pokemon));
    const likely = [...byNickname.slice(0, NICKNAMES_FIRST), ...bySpecies, ...byNickname.slice(NICKNAMES_FIRST)];
    const offered = exactFirst(likely, typed, (pokemon) => [
      pokemon.nickname ?? '',
      pokemon.name,
      turn.game.content.words.speciesNameIn(turn.language, pokemon),
    ]);
    return offered.slice(0, MOST_CHOICES).map((pokemon) => held(turn, pokemon));
  });
}

/** One Pokémon for each CP that starts with the digits, weakest first. */
export function suggestCps(visit: Visit, species: string | null, digits: string): Promise<Held[]> {
  return play(visit, async (turn) => {
    const found = await findHeld(turn, species);
    if (isRefused(found)) return [];
    const byCp = new Map<number, Pokemon>();
    for (const pokemon of found) byCp.set(pokemon.cp, pokemon);
    return [...byCp.values()]
      .filter(({ cp }) => String(cp).startsWith(digits))
      .sort((a, b) => a.cp - b.cp)
      .slice(0, MOST_CHOICES)
      .map((pokemon) => held(turn, pokemon));
  });
}
