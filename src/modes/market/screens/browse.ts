import { idOf } from '../../../engine/species.ts';
import { marksInWords } from '../../../screens/collection/marks-in-words.ts';
import { controlsOf } from '../../../screens/control-id.ts';
import { button, type MenuOption, menu, row } from '../../../screens/controls.ts';
import { COLOURS, speciesLabel } from '../../../screens/looks.ts';
import { homeButton, pager } from '../../../screens/navigation.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import { bold, lines, plain } from '../../../screens/text.ts';
import type { MarketView, OfferListView, SpeciesListView } from '../moves/browse.ts';
import { packOffer, packQuery } from './arguments.ts';
import { budgetMenu, filterLine, filterMenu } from './filter-menus.ts';
import { newsLines, pickerButton, recentPricesLine, stallButton } from './parts.ts';
import { stallScreen } from './stall.ts';

/** Why the press that led here did not do what it asked. */
export type BrowseNote = 'oneType' | 'offerGone';

type Supply = SpeciesListView['list']['items'][number];
type Offer = OfferListView['offers'][number];

const newMark = ({ t }: Reader, isNew: boolean): string => (isNew ? ` · 🆕\u00a0${t('collection.new')}` : '');

function supplyLine(reader: Reader, { species, lowestPrice, isNew }: Supply): string {
  const { t, speciesName, typeEmoji } = reader;
  const price = t('market.from', { price: lowestPrice });
  return `${typeEmoji(species.types[0])} ${bold(speciesName(species))} · ${price}${newMark(reader, isNew)}`;
}

function supplyOption(reader: Reader, { species, count, lowestPrice, isNew }: Supply): MenuOption {
  return {
    value: idOf(species),
    label: speciesLabel(reader, species) + newMark(reader, isNew),
    description: reader.t('market.supply', { count, price: lowestPrice }),
    emoji: reader.typeEmoji(species.types[0]),
  };
}

function speciesListScreen(view: SpeciesListView, reader: Reader, note?: BrowseNote): Screen {
  const { t } = reader;
  const { query, list, types, coins } = view;
  const control = controlsOf('market', reader.id);
  const here = packQuery(query, types);
  const filters = filterLine(reader, query);
  const isEmpty = list.total === 0 && filters === undefined;
  const place = [t('market.balance', { coins }), t('shared.page', { page: list.page + 1, pages: list.pages })];
  return {
    embed: {
      title: t('market.title'),
      description: lines(
        newsLines(reader, view.news),
        '',
        note && t(`market.note.${note}`),
        filters,
        ...list.items.map((supply) => supplyLine(reader, supply)),
        list.total === 0 && t(isEmpty ? 'market.empty' : 'market.noneMatch'),
      ),
      color: COLOURS.gold,
      footer: { text: lines(place.join(' · '), list.items.some(({ isNew }) => isNew) && t('market.newMark')) },
    },
    rows: [
      menu(
        control('species', here),
        t('market.speciesMenu'),
        list.items.map((supply) => supplyOption(reader, supply)),
      ),
      isEmpty ? row() : filterMenu(reader, control('filter', here), query, types),
      isEmpty ? row() : budgetMenu(reader, control('budget', here), query),
      row(...pager(reader, list, (page) => control('page', packQuery({ ...query, page }, types)))),
      row(pickerButton(reader), stallButton(reader), homeButton(reader)),
    ],
  };
}

function offerLabel(reader: Reader, { price, cp, shiny, isOwn }: Offer): string {
  const { t } = reader;
  const label = t(isOwn ? 'market.ownOffer' : 'market.offer', { price, cp });
  return label + marksInWords(reader, { shiny: shiny || undefined });
}

function offerListScreen(view: OfferListView, reader: Reader, note?: BrowseNote): Screen {
  const { t } = reader;
  const { query, types, species, offers, coins } = view;
  const control = controlsOf('market', reader.id);
  const firstPage = packQuery({ ...query, after: null }, types);
  const nextPage = packQuery({ ...query, after: offers.at(-1) ?? null }, types);
  const allSpecies = packQuery({ ...query, species: null, after: null }, types);
  const filters = filterLine(reader, query);
  const isNarrowed = filters !== undefined || query.after !== null;
  return {
    embed: {
      title: t('market.offersTitle', { species: plain(speciesLabel(reader, species)) }),
      description: lines(
        newsLines(reader, view.news),
        note && t(`market.note.${note}`),
        view.isNew && t('market.isNew'),
        recentPricesLine(reader, view.recentPrices, query.shiny === true),
        filters,
        '',
        ...offers.map((offer) => `🪙 ${offerLabel(reader, offer)}`),
        offers.length === 0 && t(isNarrowed ? 'market.noOffersMatch' : 'market.noOffers'),
      ),
      color: reader.colourOf(species),
      footer: { text: t('market.balance', { coins }) },
    },
    rows: [
      menu(
        control('offer', packQuery(query, types)),
        t('market.offerMenu'),
        offers.map((offer) => ({ value: packOffer(offer), label: offerLabel(reader, offer), emoji: '🪙' })),
      ),
      row(
        query.after && button(control('page', firstPage), t('market.cheapest'), { emoji: '⏮️' }),
        view.hasMore && button(control('page', nextPage), t('shared.nextPage'), { emoji: '▶️' }),
      ),
      row(button(control('open', allSpecies), t('market.allSpecies'), { emoji: '🏪' }), homeButton(reader)),
    ],
  };
}

export function marketScreen(view: MarketView, reader: Reader, note?: BrowseNote): Screen {
  if (view.kind === 'stall') return stallScreen(view, reader);
  if (view.kind === 'offer-list') return offerListScreen(view, reader, note);
  return speciesListScreen(view, reader, note);
}
