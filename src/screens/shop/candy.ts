import { type CandyListView, type CandyOffer, type CandyView, opensNewSpecies } from '../../game/shop/candy.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button, type MenuOption, type Modal, menu, modal, row } from '../controls.ts';
import { COLOURS, speciesLabel } from '../looks.ts';
import { homeButton, openButton } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Row, Screen } from '../screen.ts';
import { clip, lines, plain } from '../text.ts';
import { balanceLine, CANDY_SPRITE, counterPicture, onwardRow, professorButton } from './parts.ts';

const USUAL_AMOUNTS = [1, 10];
const LONGEST_SPECIES = 40;

function offerOption(reader: Reader, offer: CandyOffer): MenuOption {
  const { t } = reader;
  const { species, price, candies, shortBy, onTeam } = offer;
  const option = { value: species.number, label: speciesLabel(reader, species) };
  if (opensNewSpecies(offer)) {
    return { ...option, emoji: '🆕', description: t('shop.candy.optionNew', { shortBy, cost: shortBy * price }) };
  }
  const emoji = onTeam ? '👥' : reader.typeEmoji(species.types[0]);
  return { ...option, emoji, description: t('shop.candy.option', { candies, price }) };
}

export function candyListScreen({ coins, offers }: CandyListView, reader: Reader): Screen {
  const { t } = reader;
  const control = controlsOf('shop', reader.id);
  const hasCaught = offers.length > 0;
  const options = offers.map((offer) => offerOption(reader, offer));
  return {
    embed: {
      title: `🍬 ${t('shop.candy.name')}`,
      description: lines(
        t(hasCaught ? 'shop.candy.choose' : 'shop.candy.noneCaught'),
        `-# ${t('shop.candy.prices', reader.setup.content.rules.prices.candy)}`,
        '',
        balanceLine(reader, coins),
      ),
      color: COLOURS.blue,
    },
    picture: counterPicture(reader, [CANDY_SPRITE], [t('shop.candy.name')]),
    rows: [
      menu(control('candy'), t('shop.candy.placeholder'), options),
      row(hasCaught ? button(control('ask-species'), t('shop.candy.typeButton')) : openButton(reader, 'search')),
      onwardRow(reader),
    ],
  };
}

export function speciesForm({ id, t }: Reader, value: string): Modal {
  const field = { id: 'species', label: t('shop.candy.formLabel'), value, max_length: LONGEST_SPECIES };
  return modal(controlsOf('shop', id)('species'), t('shop.candy.name'), field);
}

/** Opens the form again with what was typed, after a refusal. */
export function retypeRow({ id, t }: Reader, typed: string): Row {
  const control = controlsOf('shop', id);
  return row(button(control('ask-species', clip(typed, LONGEST_SPECIES)), t('collection.retype'), { emoji: '✏️' }));
}

function useLine({ t }: Reader, offer: CandyOffer): string | undefined {
  if (!offer.strongestId) return t('shop.candy.noneHeld');
  if (offer.shortBy === 0) return undefined;
  return t(opensNewSpecies(offer) ? 'shop.candy.shortOfNew' : 'shop.candy.short', { shortBy: offer.shortBy });
}

/** The amount that completes an evolution is offered beside the usual ones. */
function buyButtons({ offer, coins, step }: CandyView, { id, t }: Reader): Button[] {
  const control = controlsOf('shop', id, { id: String(offer.species.number), step });
  const amounts = new Set(offer.shortBy > 0 ? [...USUAL_AMOUNTS, offer.shortBy] : USUAL_AMOUNTS);
  return [...amounts].map((count) => {
    const cost = count * offer.price;
    return button(control('buy-candy', count), t('shop.candy.buyButton', { count, cost }), {
      style: count === offer.shortBy ? 'success' : 'primary',
      disabled: coins < cost,
    });
  });
}

export function candyScreen(view: CandyView, reader: Reader): Screen {
  const { t, speciesName } = reader;
  const { offer, coins, bought } = view;
  const { species, price, candies, strongestId } = offer;
  const cardId = strongestId && controlsOf('pokemon', reader.id, { id: strongestId })('open');
  return {
    embed: {
      title: t('shop.candy.title', { species: plain(speciesName(species)) }),
      description: lines(
        bought > 0 && t('shop.candy.bought', { count: bought, cost: bought * price }),
        t('shop.candy.held', { candies, price }),
        useLine(reader, offer),
        '',
        balanceLine(reader, coins),
      ),
      color: reader.colourOf(species),
    },
    picture: counterPicture(
      reader,
      [CANDY_SPRITE, { sprite: species.sprite }],
      [t('shop.candy.name'), speciesName(species)],
    ),
    rows: [
      row(...buyButtons(view, reader)),
      row(
        button(controlsOf('shop', reader.id)('candies'), t('shared.back')),
        cardId ? button(cardId, t('shop.candy.cardButton'), { emoji: '🧬' }) : undefined,
      ),
      row(homeButton(reader), coins < price && professorButton(reader)),
    ],
  };
}
