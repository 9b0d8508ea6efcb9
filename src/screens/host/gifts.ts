import { type Gift, notTakenBack } from '../../engine/host/gifts.ts';
import type { Prize } from '../../engine/powers/host-deeds.ts';
import { idOf } from '../../engine/species.ts';
import type { GiftState } from '../../game/host/gift-state.ts';
import type { GiftListView, GiftView } from '../../game/host/gifts.ts';
import type { Language } from '../../words/language.ts';
import { controlsOf } from '../control-id.ts';
import { type Button, button, type MenuOption, menu, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import { homeButton, pager } from '../navigation.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { bold, lines, plain } from '../text.ts';

/** Not yet safe for markdown. */
export function prizeName({ t, speciesName }: Language, prize: Prize): string {
  if (prize.kind === 'coins') return t('host.prize.coins', { count: prize.count });
  if (prize.kind === 'item')
    return t('host.prize.item', { item: t(`shop.item.${prize.item}.name`), count: prize.count });
  return t(prize.shiny ? 'host.prize.shiny' : 'host.prize.pokemon', { species: speciesName(prize), cp: prize.cp });
}

/** The control's activity is the trainer, and its argument the page. */
function giftListId({ id }: Reader, trainerId: string, page: number): string {
  return controlsOf('host', id, { id: trainerId })('gifts', page);
}

export function giftsButton(reader: Reader, trainerId: string): Button {
  return button(giftListId(reader, trainerId, 0), reader.t('host.gifts.button'), { emoji: '🎁' });
}

function outcomeLine({ trainer, gift, outcome }: GiftView, language: Language): string {
  const { t, utcDate } = language;
  const name = bold(trainer.name);
  if (outcome && outcome.kind !== 'nothing-taken') {
    return t(`host.deed.${outcome.kind}`, { name, prize: plain(prizeName(language, outcome.prize)) });
  }
  const given = t('host.gift.given', { name, prize: plain(prizeName(language, gift.prize)), date: utcDate(gift.at) });
  return lines(outcome && t('host.gift.nothingTaken'), given);
}

function stateLine(state: GiftState, { prize }: Gift, { t, speciesName }: Language): string {
  if (state.is === 'held') {
    const { count, owed } = state;
    return count === owed ? t('host.state.held', { count }) : t('host.state.partlyHeld', { count, owed });
  }
  if (state.is === 'in-box' && prize.kind === 'pokemon' && idOf(state.pokemon) !== idOf(prize)) {
    return t('host.state.evolved', { species: bold(speciesName(state.pokemon)) });
  }
  return t(`host.state.${state.is}`);
}

export function giftScreen(view: GiftView, reader: Reader): Screen {
  const { t } = reader;
  const { trainer, gift, state, outcome } = view;
  const id = controlsOf('host', reader.id, { id: gift.id, step: gift.takenBack });
  const isWithinReach = state.is === 'in-box' || state.is === 'listed' || state.is === 'held';
  return {
    embed: {
      title: t('host.gift.title'),
      description: lines(outcomeLine(view, reader), '', stateLine(state, gift, reader)),
      color: COLOURS.gold,
      ...(outcome?.kind === 'gave' && { footer: { text: t('host.gift.untold') } }),
    },
    rows: [
      row(isWithinReach && button(id('take-back', trainer.id), t('host.gift.takeBack'), { style: 'danger' })),
      row(giftsButton(reader, trainer.id), homeButton(reader)),
    ],
  };
}

function giftOption(gift: Gift, language: Language): MenuOption {
  const date = language.utcDate(gift.at);
  const description = notTakenBack(gift) === 0 ? language.t('host.gifts.takenBack', { date }) : date;
  return { value: gift.id, label: prizeName(language, gift.prize), description };
}

export function giftListScreen(view: GiftListView, reader: Reader): Screen {
  const { t } = reader;
  const { trainer, items } = view;
  const options = items.map((gift) => giftOption(gift, reader));
  return {
    embed: {
      description: t(items.length > 0 ? 'host.gifts.intro' : 'host.gifts.none', { name: bold(trainer.name) }),
      color: COLOURS.gold,
    },
    rows: [
      menu(controlsOf('host', reader.id, { id: trainer.id })('gift'), t('host.gifts.menu'), options),
      row(...pager(reader, view, (page) => giftListId(reader, trainer.id, page)), homeButton(reader)),
    ],
  };
}
