import { nameKey } from '../../content/names.ts';
import { dayOf } from '../../engine/calendar.ts';
import { regionOpenedAt } from '../../engine/catching/regions.ts';
import { sorted } from '../../engine/collection/filter.ts';
import { evolve, powerUp } from '../../engine/collection/growth.ts';
import { markCaught } from '../../engine/collection/pokedex.ts';
import { NICKNAME_LENGTH, type Pokemon } from '../../engine/collection/pokemon.ts';
import { oneLine } from '../../engine/player-text.ts';
import { recordDeed } from '../../engine/profile/quests.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { evolutionsOf, type Species, speciesOf } from '../../engine/species.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { editPokemon, readBox } from './box.ts';
import { findHeld } from './browse-box.ts';
import { editEntry, readEntry } from './dex.ts';
import { type Held, held } from './listing.ts';

export type CardNews =
  | { kind: 'evolved'; from: string; firstOfSpecies: boolean; openedRegion: string | null }
  | { kind: 'powered'; gain: number; questDone: boolean };

export interface CardView {
  pokemon: Held;
  candies: number;
  evolutions: Species[];
  news?: CardNews;
}

/** What spends candy carries the {@link growthOf} that its button showed, so that a double press pays once. */
export type CardAction =
  | { kind: 'evolve'; growth: number; into: number }
  | { kind: 'power-up'; growth: number }
  | { kind: 'favourite'; favourite: boolean }
  | { kind: 'nickname'; typed: string };

/** A number that changes with every evolution and power-up. */
export function growthOf({ number, powerUps = 0 }: Pokemon): number {
  return number * 100 + powerUps;
}

async function cardOf(turn: Turn, pokemon: Pokemon, news?: CardNews): Promise<CardView> {
  const shown = held(turn, pokemon);
  const candies = (await readEntry(turn, pokemon.number))?.candies ?? 0;
  return { pokemon: shown, candies, evolutions: evolutionsOf(turn.game.catalog, shown.species), ...(news && { news }) };
}

/** The text may be an id, a nickname, or a species, whose strongest is shown. With no text, it is the newest. */
export function findCard(visit: Visit, typed: string | null): Promise<CardView | Refusal> {
  return play(visit, async (turn): Promise<CardView | Refusal> => {
    const key = nameKey(typed ?? '');
    const named = (await readBox(turn)).filter(
      ({ id, nickname }) => id === typed || (key && nickname && nameKey(nickname) === key),
    );
    const found = named.length > 0 ? named : await findHeld(turn, typed);
    if (isRefused(found)) return found;
    const [pokemon] = sorted(found, typed === null ? 'newest' : 'cp', 1);
    return pokemon ? cardOf(turn, pokemon) : { refused: 'no-pokemon' };
  });
}

async function grow(turn: Turn, pokemon: Pokemon, into: number | undefined): Promise<CardNews | Refusal> {
  const { game, trainer } = turn;
  const species = speciesOf(game.catalog, pokemon);
  const entry = await editEntry(turn, pokemon);
  if (into === undefined) {
    const before = pokemon.cp;
    return (
      powerUp(pokemon, entry, species) ?? {
        kind: 'powered',
        gain: pokemon.cp - before,
        questDone: recordDeed(trainer.quests, dayOf(turn.now), 'power-up'),
      }
    );
  }
  const next = game.catalog.byNumber.get(into);
  const refusal: Refusal | undefined = next ? evolve(pokemon, entry, species, next) : { refused: 'cannot-evolve' };
  if (refusal) return refusal;
  const firstOfSpecies = markCaught(trainer, await editEntry(turn, pokemon));
  return {
    kind: 'evolved',
    from: species.name,
    firstOfSpecies,
    openedRegion: firstOfSpecies ? regionOpenedAt(game.catalog, trainer.speciesCaught) : null,
  };
}

export function useCard(visit: Visit, id: string, action?: CardAction): Promise<CardView | Refusal> {
  return play(visit, async (turn): Promise<CardView | Refusal> => {
    const pokemon = await editPokemon(turn, id);
    if (!pokemon) return { refused: 'gone' };
    if (action?.kind === 'favourite') pokemon.favourite = action.favourite || undefined;
    else if (action?.kind === 'nickname') {
      const nickname = oneLine(action.typed);
      if ([...nickname].length > NICKNAME_LENGTH) return { refused: 'nickname-too-long', most: NICKNAME_LENGTH };
      pokemon.nickname = nickname || undefined;
    } else if (action?.growth === growthOf(pokemon)) {
      const news = await grow(turn, pokemon, action.kind === 'evolve' ? action.into : undefined);
      return isRefused(news) ? news : cardOf(turn, pokemon, news);
    }
    return cardOf(turn, pokemon);
  });
}
