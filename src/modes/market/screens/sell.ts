import { wholeNumberIn } from '../../../engine/player-text.ts';
import type { Held } from '../../../game/collection/listing.ts';
import type { Page } from '../../../game/paging.ts';
import { calledBy, pokemonOption } from '../../../screens/collection/pokemon-lines.ts';
import { controlsOf } from '../../../screens/control-id.ts';
import { button, type Modal, menu, modal, row } from '../../../screens/controls.ts';
import { COLOURS, statsLine } from '../../../screens/looks.ts';
import { homeButton, openButton, pager } from '../../../screens/navigation.ts';
import { portrait } from '../../../screens/pictures.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import { bold, clip, fromNow, lines, plain } from '../../../screens/text.ts';
import type { DraftView } from '../moves/sell.ts';
import { endOfWeek, feeFor, HIGHEST_PRICE, isAllowedPrice, LOWEST_PRICE } from '../rules/stall.ts';
import { packListing } from './arguments.ts';
import { recentPricesLine, stallButton } from './parts.ts';

const PRICE_LENGTH = 12;
const PRICE_RANGE = { least: LOWEST_PRICE, most: HIGHEST_PRICE };

export function pickerScreen(box: Page<Held>, reader: Reader): Screen {
  const { t } = reader;
  const control = controlsOf('market', reader.id);
  return {
    embed: {
      title: t('market.picker.title'),
      description: t('market.picker.help'),
      color: COLOURS.gold,
      footer: { text: t('shared.page', { page: box.page + 1, pages: box.pages }) },
    },
    rows: [
      menu(
        control('pick'),
        t('market.picker.menu'),
        box.items.map((pokemon) => pokemonOption(reader, pokemon)),
      ),
      row(...pager(reader, box, (page) => control('box', page))),
      row(openButton(reader, 'market'), stallButton(reader), homeButton(reader)),
    ],
  };
}

export function priceForm({ id, t }: Reader, pokemonId: string, value: string): Modal {
  return modal(controlsOf('market', id, { id: pokemonId })('price'), t('market.form.title'), {
    id: 'price',
    label: t('market.form.label'),
    placeholder: t('market.form.placeholder', PRICE_RANGE),
    value,
    max_length: PRICE_LENGTH,
  });
}

function allowedPriceIn(typed = ''): number | undefined {
  const price = wholeNumberIn(typed);
  return price !== undefined && isAllowedPrice(price) ? price : undefined;
}

function termsLines({ t, setup }: Reader, { lastWeek }: DraftView, price: number | undefined): string {
  const { rules } = setup.content;
  if (price === undefined) return t('market.draft.fee', { rate: rules.market.feePercent / 100 });
  const fee = feeFor(rules, price);
  return lines(
    t('market.draft.proceeds', { price, fee, kept: price - fee }),
    `-# ${t('market.draft.terms', { ends: fromNow(endOfWeek(lastWeek)) })}`,
  );
}

/** Asks for a price and, once `typed` is one, for a confirmation. */
export function draftScreen(view: DraftView, reader: Reader, typed?: string): Screen {
  const { t } = reader;
  const { pokemon, warnings, lowestPrice } = view;
  const control = controlsOf('market', reader.id, { id: pokemon.id });
  const price = allowedPriceIn(typed);
  const isBadPrice = typed !== undefined && price === undefined;
  const askPrice = control('ask-price', clip(typed ?? '', PRICE_LENGTH));
  const priceButton =
    price === undefined
      ? button(askPrice, t('market.draft.setPrice'), { style: 'primary' })
      : button(askPrice, t('market.draft.changePrice'));
  return {
    embed: {
      title: t('market.draft.title', { name: plain(calledBy(reader, pokemon)) }),
      description: lines(
        view.changed && t('market.draft.changed'),
        statsLine(reader, pokemon.species, pokemon.cp),
        ...warnings.map((warning) => t(`market.warning.${warning}`)),
        pokemon.nickname !== undefined && t('market.draft.nickname'),
        recentPricesLine(reader, view.recentPrices, pokemon.shiny),
        lowestPrice !== null && t('market.draft.lowest', { price: lowestPrice }),
        '',
        isBadPrice && t('market.draft.badPrice', { typed: bold(typed.trim() || '…'), ...PRICE_RANGE }),
        termsLines(reader, view, price),
      ),
      color: warnings.length > 0 ? COLOURS.red : reader.colourOf(pokemon.species),
    },
    picture: typed === undefined ? portrait(reader, 'posing', pokemon.species, pokemon.shiny) : undefined,
    rows: [
      row(
        price !== undefined &&
          button(control('list', packListing(price, view.fingerprint)), t('market.draft.confirm', { price }), {
            style: warnings.length > 0 ? 'danger' : 'success',
          }),
      ),
      row(priceButton, button(controlsOf('market', reader.id)('stall'), t('shared.cancel'))),
    ],
  };
}
