import { marksInWords } from '../../../screens/collection/marks-in-words.ts';
import { calledBy, pokemonOption } from '../../../screens/collection/pokemon-lines.ts';
import { controlsOf } from '../../../screens/control-id.ts';
import { menu, row } from '../../../screens/controls.ts';
import { COLOURS } from '../../../screens/looks.ts';
import { homeButton, openButton } from '../../../screens/navigation.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Row, Screen } from '../../../screens/screen.ts';
import { bold, fromNow, lines, plain } from '../../../screens/text.ts';
import type { StallView } from '../moves/stall.ts';
import { type Deal, endOfWeek, MOST_LISTINGS } from '../rules/stall.ts';
import { newsLines, pickerButton } from './parts.ts';

/** Listings come first, and the latest deals fill what is left. */
const MOST_LINES = MOST_LISTINGS + 2;

type Listing = StallView['listings'][number];

function outcomeLine(reader: Reader, { outcome }: StallView): string | undefined {
  if (!outcome) return undefined;
  if (outcome.kind === 'not-there') return reader.t('market.stall.notThere');
  const name = bold(calledBy(reader, outcome.pokemon));
  return reader.t(outcome.kind === 'listed' ? 'market.stall.listed' : 'market.stall.takenBack', { name });
}

function listingLine(reader: Reader, { pokemon, price, onSale }: Listing): string {
  const { t, speciesName } = reader;
  const name = bold(speciesName(pokemon.species)) + marksInWords(reader, { shiny: pokemon.shiny });
  if (!onSale) return t('market.stall.waitingLine', { name });
  return t('market.stall.listingLine', { name, price });
}

/** Listings that end together share one line that says when. */
function listingLines(reader: Reader, listings: readonly Listing[]): string[] {
  return listings.flatMap((listing, at) => {
    const line = listingLine(reader, listing);
    if (!listing.onSale || listings[at + 1]?.lastWeek === listing.lastWeek) return [line];
    return [line, `-# ${reader.t('market.stall.ends', { ends: fromNow(endOfWeek(listing.lastWeek)) })}`];
  });
}

function dealLine(reader: Reader, deal: Deal): string {
  const { t, speciesName } = reader;
  const sentence = t(`market.stall.${deal.side}`, { name: plain(speciesName(deal)), price: deal.price });
  return `-# ${sentence}${marksInWords(reader, { shiny: deal.shiny })}`;
}

function waysOn(reader: Reader, { marketOpen, listings }: StallView): Row {
  return row(
    marketOpen && listings.length < MOST_LISTINGS && pickerButton(reader),
    marketOpen ? openButton(reader, 'market') : openButton(reader, 'caught'),
    homeButton(reader),
  );
}

export function stallScreen(view: StallView, reader: Reader): Screen {
  const { t } = reader;
  const { listings, marketOpen, coins } = view;
  const deals = view.deals.slice(0, MOST_LINES - listings.length);
  const options = listings.map(({ id, pokemon, price }) => ({
    ...pokemonOption(reader, pokemon),
    value: id,
    description: t('market.stall.listedFor', { price }),
  }));
  const used = t('market.stall.used', { listed: listings.length, most: MOST_LISTINGS });
  return {
    embed: {
      title: t('market.stall.title'),
      description: lines(
        !marketOpen && t('market.stall.closed'),
        !view.maySell && listings.length > 0 && t('market.stall.hidden'),
        outcomeLine(reader, view),
        newsLines(reader, view.news),
        '',
        ...listingLines(reader, listings),
        marketOpen && listings.length === 0 && t('market.stall.empty'),
        '',
        ...deals.map((deal) => dealLine(reader, deal)),
      ),
      color: COLOURS.gold,
      footer: { text: `${t('market.balance', { coins })} · ${used}` },
    },
    rows: [
      menu(controlsOf('market', reader.id)('take-back'), t('market.stall.takeBackMenu'), options),
      view.mayPlay ? waysOn(reader, view) : row(),
    ],
  };
}
