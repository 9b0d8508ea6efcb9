import type { Crossing, News } from '../../engine/trail/expedition.ts';
import { GOODS } from '../../engine/trail/goods.ts';
import { STARVATION } from '../../engine/trail/party.ts';
import type { Effect } from '../../engine/trail/theme.ts';
import type { TrailView } from '../../game/trail/view.ts';
import { english } from '../../words/language.ts';
import { outcomeLines } from '../catching/wild.ts';
import { allOf } from '../legacy.ts';
import { lines, plain } from '../text.ts';
import { amountOf, dollars, effectWords, nameOf, tell } from './words.ts';

const GOOD_HUNT = 120;

const CROSSED: Record<Crossing, string> = {
  ford: 'You ford the river, and only your socks object.',
  float: 'The {vehicle} floats, to general surprise.',
  ferry: 'The ferry takes you over, dry and poorer.',
  swim: '{helper} tows the {vehicle} across, and goes back for the fun of it.',
};
const SWAMPED = 'Halfway over, the river comes aboard.';

function withEffect(view: TrailView, text: string, effect: Effect, member?: number): string {
  const words = effectWords(view, effect, member);
  return words ? `${text} *(${words})*` : text;
}

function eventNews(view: TrailView, item: News & { kind: 'event' }): string | undefined {
  const event = view.theme.events.find(({ id }) => id === item.event);
  const option = event?.options[item.option];
  if (!event || !option) return undefined;
  const text = [!event.asks && event.text, item.unlucky ? option.risk?.text : option.text].filter(Boolean).join(' ');
  return withEffect(view, `${event.emoji} ${tell(view, text, item.member, option.perk)}`, item.effect, item.member);
}

function wordNews(view: TrailView, item: News): string | undefined {
  const { sight, theme, tombstone } = view;
  const member = 'member' in item ? sight.vehicle.party[item.member] : undefined;
  switch (item.kind) {
    case 'travelled': {
      const quiet = sight.news.length === 1 && !sight.halt && !sight.ending;
      const line = theme.quiet[(sight.cast + sight.route.length) % theme.quiet.length] ?? '';
      return quiet ? tell(view, line) : undefined;
    }
    case 'starved':
      return `⚠️ **The food has run out.** Everyone loses ${STARVATION} health.`;
    case 'joined':
      return withEffect(view, '🙋 The extra hands have brought their share.', item.effect);
    case 'rested':
      return withEffect(view, '⛺ You rest, and remember what knees are for.', item.effect);
    case 'hunted': {
      const text = (item.effect.food ?? 0) >= GOOD_HUNT ? theme.hunt.good : theme.hunt.poor;
      return withEffect(view, `${theme.goods.hunting.emoji} ${text}`, item.effect);
    }
    case 'fell':
      return member?.pokemon
        ? `💫 **${nameOf(member)} has fainted.** A rest at a depot would revive it.`
        : `💀 **${nameOf(member)} has died.**`;
    case 'treated':
      return `${theme.goods.medicine.emoji} **${nameOf(member)}** takes a ${theme.goods.medicine.one}, and feels better.`;
    case 'revived':
      return `✨ **${nameOf(member)}** is up again.`;
    case 'event':
      return eventNews(view, item);
    case 'crossed':
      return withEffect(
        view,
        `🌊 ${tell(view, item.unlucky ? SWAMPED : CROSSED[item.by], 0, 'swim')}`,
        item.effect,
        item.member,
      );
    case 'traded': {
      const goods = GOODS.flatMap((good) =>
        item.goods[good] ? amountOf(theme, good, Math.abs(item.goods[good])) : [],
      );
      return `🧾 ${item.money < 0 ? 'Bought' : 'Sold'} ${allOf(goods)} for ${dollars(Math.abs(item.money))}.`;
    }
    case 'grave':
      return tombstone
        ? `🪦 You pass a tombstone. Here lies the party of **${plain(tombstone.name)}**: “${plain(tombstone.epitaph ?? theme.epitaph)}”`
        : '🪦 You pass a tombstone, weathered past reading.';
    case 'guessed': {
      const name = plain(item.wild.name);
      return lines(
        item.outcome.caughtId ? `🎉 **You caught ${name}!**` : `💨 **${name} escaped!**`,
        outcomeLines(english, item.wild, item.outcome),
      );
    }
  }
}

/** What the last move did. When the whole party is lost, the ending says so once. */
export function newsOf(view: TrailView): string {
  const { news, ending } = view.sight;
  const told = ending?.fate === 'perished' ? news.filter(({ kind }) => kind !== 'fell') : news;
  return lines(...told.map((item) => wordNews(view, item)));
}
