// The names and short phrases that the trail's screens share.

import type { Reader } from '../../../screens/reader.ts';
import { clip, plain } from '../../../screens/text.ts';
import type { TrailView } from '../moves/view.ts';
import { GOODS, type Good } from '../rules/goods.ts';
import type { Depot } from '../rules/map.ts';
import { NAME_LENGTH } from '../rules/muster.ts';
import type { Person } from '../rules/person.ts';
import type { Effect } from '../rules/theme.ts';
import type { EventData } from '../theme-file.ts';
import { personName, placeName, themeText } from '../theme-words.ts';

type Themed = Pick<TrailView, 'sight' | 'theme'>;

/** Where a name shares its line with much else. */
export const SHORT_NAME = 16;

/** Joins short phrases on one line, leaving out those that do not apply. */
export const phrases = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(' · ');

/** Joins whole sentences. Japanese and Chinese put no space between them. */
export function sentences({ t }: Reader, parts: readonly string[]): string {
  if (parts.length === 0) return '';
  return parts.reduce((first, second) => t('trail.twoSentences', { first, second }));
}

export function defaultNameOf({ sight, theme }: Themed, reader: Reader, place: number): string {
  return personName(theme, reader, place, sight.cast);
}

export function depotName({ theme }: Themed, reader: Reader, { name }: Depot): string {
  return placeName(theme, reader, name);
}

type EventPart = 'title' | 'text' | `${number}.${'label' | 'text' | 'unlucky'}`;

/** `member` is whom the event concerns, and `helper` the companion whose perk is used. */
export function eventText(
  view: TrailView,
  reader: Reader,
  event: EventData,
  part: EventPart,
  { member, helper }: { member?: Person; helper?: Person } = {},
): string {
  return themeText(view.theme, reader, `events.${event.id}.${part}`, {
    name: member ? boldName(view, reader, member) : '',
    helper: helper ? boldName(view, reader, helper) : '',
  });
}

/** Not escaped, for a form. */
export function rawName(view: Themed, reader: Reader, { name, pokemon, defaultName }: Person): string {
  if (name !== null) return name;
  if (pokemon) return reader.speciesName(pokemon);
  return defaultNameOf(view, reader, defaultName ?? 0);
}

/** Safe for markdown. */
export function nameOf(view: Themed, reader: Reader, member: Person, length = NAME_LENGTH): string {
  return plain(clip(rawName(view, reader, member), length));
}

export function boldName(view: Themed, reader: Reader, member: Person, length = SHORT_NAME): string {
  return `**${nameOf(view, reader, member, length)}**`;
}

export function amountOf({ theme }: Themed, reader: Reader, good: Good, count: number): string {
  return themeText(theme, reader, `amount.${good}`, { count });
}

/** Such as "100 lb of food and 2 oxen". Signs are ignored. */
export function goodsList(view: Themed, reader: Reader, goods: Partial<Record<Good, number>>): string {
  return reader.allOf(
    GOODS.flatMap((good) => (goods[good] ? amountOf(view, reader, good, Math.abs(goods[good])) : [])),
  );
}

function healthPhrases(
  view: Themed,
  reader: Reader,
  { everyone = 0, health = 0, ill }: Effect,
  member?: Person,
): string {
  const { t } = reader;
  const name = member && nameOf(view, reader, member, SHORT_NAME);
  return phrases(
    everyone > 0 && t('trail.effect.everyoneGains', { health: everyone }),
    everyone < 0 && t('trail.effect.everyoneLoses', { health: -everyone }),
    health > 0 && name && t('trail.effect.memberGains', { health, name }),
    health < 0 && name && t('trail.effect.memberLoses', { health: -health, name }),
    health < 0 && !name && t('trail.effect.somebodyLoses', { health: -health }),
    Boolean(ill) && name && t('trail.effect.ill', { name }),
  );
}

/** Such as "2 days · −1 spare part", or empty when nothing changes. Leave `member` out if luck has yet to pick one. */
export function effectWords(view: Themed, reader: Reader, effect: Effect, member?: Person): string {
  const { t } = reader;
  const { days = 0, money = 0, scout = 0 } = effect;
  const signed = (change: number, amount: string): string =>
    t(change < 0 ? 'trail.effect.loss' : 'trail.effect.gain', { amount });
  const goods = GOODS.map((good) => {
    const change = effect[good] ?? 0;
    return change !== 0 && signed(change, amountOf(view, reader, good, Math.abs(change)));
  });
  return phrases(
    days > 0 && t('trail.days', { days }),
    money !== 0 && signed(money, t('trail.dollars', { amount: Math.abs(money) })),
    ...goods,
    healthPhrases(view, reader, effect, member),
    scout > 0 && t('trail.effect.scout'),
  );
}
