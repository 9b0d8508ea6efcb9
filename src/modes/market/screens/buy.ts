import { MAX_POWER_UPS } from '../../../engine/collection/growth.ts';
import { marksInWords } from '../../../screens/collection/marks-in-words.ts';
import { controlsOf } from '../../../screens/control-id.ts';
import { button, row } from '../../../screens/controls.ts';
import { openedRegionsLine } from '../../../screens/growth/evolutions.ts';
import { COLOURS, statsLine } from '../../../screens/looks.ts';
import { homeButton } from '../../../screens/navigation.ts';
import { portrait } from '../../../screens/pictures.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import { lines, plain } from '../../../screens/text.ts';
import type { OfferView, Purchase } from '../moves/buy.ts';
import { packOrder } from './arguments.ts';
import { recentPricesLine } from './parts.ts';

/** Asks before a purchase. `query` is the packed view of the market to go back to. */
export function offerScreen(view: OfferView, reader: Reader, query: string): Screen {
  const { t } = reader;
  const { order, pokemon, coins } = view;
  const { species, shiny = false, powerUps = 0 } = pokemon;
  const { price } = order;
  const name = reader.speciesName(species);
  const control = controlsOf('market', reader.id);
  const canPay = coins >= price;
  const picture = portrait(reader, 'posing', species, shiny);
  return {
    embed: {
      title: t('market.buy.title', { species: plain(name) }),
      description: lines(
        statsLine(reader, species, pokemon.cp) + marksInWords(reader, pokemon),
        powerUps > 0 && t('pokemon.powerUpsUsed', { used: powerUps, most: MAX_POWER_UPS }),
        view.isNew && t('market.isNew'),
        recentPricesLine(reader, view.recentPrices, shiny),
        '',
        canPay ? t('market.buy.cost', { price, left: coins - price }) : t('market.buy.tooDear', { price, coins }),
      ),
      color: reader.colourOf(species),
    },
    picture: picture && { ...picture, alt: t('market.buy.alt', { species: name, shiny: String(shiny) }) },
    rows: [
      row(button(control('page', query), t('shared.back')), homeButton(reader)),
      row(
        canPay &&
          button(control('buy', packOrder(order, query)), t('market.buy.confirm', { price }), { style: 'success' }),
      ),
    ],
  };
}

export function purchaseScreen(purchase: Purchase, reader: Reader, query: string): Screen {
  const { t } = reader;
  const { pokemon, price, coins, openedRegion } = purchase;
  const { species } = pokemon;
  return {
    embed: {
      title: t('market.bought.title', { species: plain(reader.speciesName(species)) }),
      description: lines(
        statsLine(reader, species, pokemon.cp) + marksInWords(reader, pokemon),
        purchase.firstOfSpecies && t('pokemon.newSpecies'),
        openedRegion !== null && openedRegionsLine(reader, [openedRegion]),
        t('market.bought.paid', { price, coins }),
      ),
      color: COLOURS.grass,
    },
    picture: portrait(reader, 'caught', species, pokemon.shiny),
    rows: [
      row(
        button(controlsOf('market', reader.id)('open', query), t('shared.open.market'), { emoji: '🏪' }),
        button(controlsOf('pokemon', reader.id, { id: pokemon.id })('open'), t('market.bought.card')),
        homeButton(reader),
      ),
    ],
  };
}
