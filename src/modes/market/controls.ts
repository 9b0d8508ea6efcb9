import { findSpecies } from '../../content/names.ts';
import {
  type Answer,
  type Command,
  type Handler,
  here,
  type Options,
  readerFor,
  refuse,
  show,
} from '../../discord/command.ts';
import { isRefused, type Refusal } from '../../engine/refusal.ts';
import { idOf, parseId } from '../../engine/species.ts';
import { findType } from '../../game/collection/browse-box.ts';
import type { LabelsOf } from '../../game/collection/find-pokemon.ts';
import { suggestPokemon } from '../../game/collection/suggestions.ts';
import type { Visit } from '../../game/game.ts';
import { pokemonChoices, speciesChoices } from '../../screens/collection/choices.ts';
import { typeChoices, typesFromMenu } from '../../screens/collection/type-filter.ts';
import type { VerbOf } from '../../screens/verbs.ts';
import { browseMarket, type MarketQuery } from './moves/browse.ts';
import { buy, viewOffer } from './moves/buy.ts';
import { draftById, draftByName, listPokemon, pickToSell } from './moves/sell.ts';
import { openStall, takeBack } from './moves/stall.ts';
import { packQuery, unpackListing, unpackOffer, unpackOrder, unpackQuery } from './screens/arguments.ts';
import { type BrowseNote, marketScreen } from './screens/browse.ts';
import { offerScreen, purchaseScreen } from './screens/buy.ts';
import { queryFromBudgetMenu, queryFromFilterMenu } from './screens/filter-menus.ts';
import { stallButton } from './screens/parts.ts';
import { draftScreen, pickerScreen, priceForm } from './screens/sell.ts';
import { stallScreen } from './screens/stall.ts';

const queryIn = ({ game }: Visit, argument: string): MarketQuery => unpackQuery(argument, game.catalog.types);
const argumentFor = ({ game }: Visit, query: MarketQuery): string => packQuery(query, game.catalog.types);

function queryFromOptions(visit: Visit, options: Options): MarketQuery | Refusal {
  const { catalog } = visit.game;
  const typedSpecies = options.getString('species');
  const species = typedSpecies === null ? null : findSpecies(visit.game.content.words, catalog.withForms, typedSpecies);
  if (isRefused(species)) return species;
  const typedType = options.getString('type');
  const type = typedType === null ? null : findType(visit.game.content, typedType);
  if (isRefused(type)) return type;
  return {
    species: species && idOf(species),
    type,
    shiny: options.getBoolean('shiny'),
    missing: options.getBoolean('missing'),
    maxPrice: options.getInteger('max-price'),
    page: 0,
    after: null,
  };
}

function browse(visit: Visit, query: MarketQuery, note?: BrowseNote): Promise<Answer> {
  return show(visit, browseMarket(visit, query), (view, reader) => marketScreen(view, reader, note));
}

function sellByName(visit: Visit, typed: string): Promise<Answer> {
  const labelsOf: LabelsOf = (pokemon) => pokemonChoices(readerFor(visit), pokemon).map(({ name }) => name);
  return show(visit, draftByName(visit, typed, labelsOf), draftScreen);
}

const open: Handler = (visit, { argument }) => browse(visit, queryIn(visit, argument));

export const marketControls: Omit<Command<VerbOf<'market'>>, 'definition'> = {
  // A reply in the channel would tell everybody who is selling or buying what.
  audience: 'private',
  backsOut: ['stall', 'take-back'],
  wayOut: stallButton,
  whenOff: (visit) => show(visit, openStall(visit), stallScreen),

  async run(visit, options) {
    const toSell = options.getString('sell');
    if (toSell !== null && options.data.length > 1) return refuse(visit, { refused: 'sell-with-filters' });
    if (toSell !== null) return sellByName(visit, toSell);
    const query = queryFromOptions(visit, options);
    return isRefused(query) ? refuse(visit, query) : browse(visit, query);
  },

  async suggest(visit, options) {
    const reader = readerFor(visit);
    const { catalog } = visit.game;
    const { name, value } = options.getFocused(true);
    if (name === 'sell') return pokemonChoices(reader, await suggestPokemon(visit, value));
    if (name === 'species') {
      return speciesChoices(reader, value);
    }
    return typeChoices(reader, catalog.types, value);
  },

  presses: {
    open,
    page: open,
    filter(visit, { argument, values }) {
      const note = typesFromMenu(values).length > 1 ? 'oneType' : undefined;
      return browse(visit, queryFromFilterMenu(queryIn(visit, argument), values), note);
    },
    budget: (visit, { argument, values: [value = ''] }) =>
      browse(visit, queryFromBudgetMenu(queryIn(visit, argument), value)),
    species: (visit, { argument, values: [species = ''] }) =>
      browse(visit, { ...queryIn(visit, argument), species: parseId(species) }),
    async offer(visit, { argument, values: [value = ''] }) {
      const query = queryIn(visit, argument);
      const view = await viewOffer(visit, unpackOffer(value));
      if (view === undefined) return browse(visit, query, 'offerGone');
      if (isRefused(view)) return refuse(visit, view);
      return here(offerScreen(view, readerFor(visit), argumentFor(visit, { ...query, after: null })));
    },
    buy(visit, { argument }) {
      const { order, query } = unpackOrder(argument);
      const allSpecies = argumentFor(visit, { ...queryIn(visit, query), species: null });
      return show(visit, buy(visit, order), (purchase, reader) => purchaseScreen(purchase, reader, allSpecies));
    },
    stall: (visit) => show(visit, openStall(visit), stallScreen),
    'take-back': (visit, { values: [listingId = ''] }) => show(visit, takeBack(visit, listingId), stallScreen),
    box: (visit, { argument }) => show(visit, pickToSell(visit, Number(argument)), pickerScreen),
    pick: (visit, { values: [pokemonId = ''] }) => show(visit, draftById(visit, pokemonId), draftScreen),
    'ask-price': async (visit, { activity, argument }) => ({ modal: priceForm(readerFor(visit), activity, argument) }),
    price: (visit, { activity, fields: { price = '' } }) =>
      show(visit, draftById(visit, activity), (view, reader) => draftScreen(view, reader, price)),
    list(visit, { activity, argument }) {
      const { price, fingerprint } = unpackListing(argument);
      return show(visit, listPokemon(visit, activity, price, fingerprint), (view, reader) =>
        view.kind === 'stall' ? stallScreen(view, reader) : draftScreen(view, reader, String(price)),
      );
    },
  },
};
