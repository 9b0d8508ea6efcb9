import { daysOfFood, daysToWinter, FULL_TEAM, seasonOn } from '../../engine/trail/conditions.ts';
import { GOODS } from '../../engine/trail/goods.ts';
import { living, USUAL_PARTY } from '../../engine/trail/party.ts';
import { perksOf } from '../../engine/trail/perks.ts';
import { FULL_HEALTH, isAlive, type Person } from '../../engine/trail/person.ts';
import type { TrailView } from '../../game/trail/view.ts';
import { typeEmoji } from '../looks.ts';
import type { Reader } from '../reader.ts';
import { lines } from '../text.ts';
import { smallPrint } from './parts.ts';
import { amountOf, boldName, nameOf, phrases, SHORT_NAME } from './words.ts';

const FOOD_RUNNING_LOW = 14;
const NAME_IN_LARGE_PARTY = 8;

type State = 'well' | 'ill' | 'dead' | 'fainted';

function stateOf(member: Person): State {
  if (isAlive(member)) return member.ill ? 'ill' : 'well';
  return member.pokemon ? 'fainted' : 'dead';
}

function markOf(member: Person): string {
  const state = stateOf(member);
  if (state !== 'well') return { ill: '🤒', dead: '💀', fainted: '💫' }[state];
  if (member.health > 6) return '💚';
  return member.health > 3 ? '💛' : '💔';
}

export const isLargeParty = ({ sight }: TrailView): boolean => sight.vehicle.party.length > USUAL_PARTY;

/** How much of each name to show where many are listed together. */
export const listedNameLength = (view: TrailView): number => (isLargeParty(view) ? NAME_IN_LARGE_PARTY : SHORT_NAME);

/** Puts several members on a line, which wraps only between them. */
const sideBySide = (members: string[]): string => members.map((one) => one.replaceAll(' ', '\u00a0')).join('\u2002');

const perkWords = ({ t }: Reader, member: Person): string =>
  phrases(...perksOf(member).map((perk) => t(`trail.perk.${perk}`)));

/** A line each, leader first. */
export function partyStatus(view: TrailView, reader: Reader): string {
  return lines(
    ...view.sight.vehicle.party.map((member) => {
      const name = nameOf(view, reader, member, SHORT_NAME);
      const values = { name, health: member.health, full: FULL_HEALTH, state: stateOf(member) };
      return `${markOf(member)} ${reader.t('trail.status.member', values)}`;
    }),
  );
}

export function partyAtAGlance(view: TrailView, reader: Reader): string {
  return sideBySide(
    view.sight.vehicle.party.map((member) => {
      const named = `${markOf(member)} ${nameOf(view, reader, member, listedNameLength(view))}`;
      return isAlive(member) ? `${named} ${reader.figure(member.health)}` : named;
    }),
  );
}

/** How each companion who is still standing helps, in small print. */
export function companionPerks(view: TrailView, reader: Reader): string {
  const helpers = living(view.sight.vehicle.party).filter((member) => perksOf(member).length > 0);
  return smallPrint(
    ...helpers.map((one) => phrases(nameOf(view, reader, one, listedNameLength(view)), perkWords(reader, one))),
  );
}

function roleEmoji({ pokemon, riderId }: Person, position: number): string {
  if (pokemon) return typeEmoji(pokemon.types[0]);
  if (position === 0) return '👑';
  return riderId ? '🙋' : '👤';
}

/** Who is coming: the people side by side, and then each companion with what it brings. */
export function partyRoles(view: TrailView, reader: Reader): string {
  const people: string[] = [];
  const companions: string[] = [];
  for (const [position, member] of view.sight.vehicle.party.entries()) {
    const named = `${roleEmoji(member, position)} ${boldName(view, reader, member)}`;
    if (member.pokemon) companions.push(phrases(named, perkWords(reader, member)));
    else people.push(named);
  }
  return lines(sideBySide(people), ...companions);
}

/** Away from camp the goods go by their emoji, which keeps them to one line on a phone. */
export function supplies(view: TrailView, reader: Reader, { named = false } = {}): string {
  const { sight, theme } = view;
  const { t, figure } = reader;
  const { inventory } = sight.vehicle;
  const days = daysOfFood(sight);
  const food = `${theme.goodsEmoji.food} ${t('trail.status.food', { days, pounds: inventory.food })}`;
  const others = GOODS.filter((good) => good !== 'food').map((good) => {
    const amount = named ? amountOf(view, reader, good, inventory[good]) : figure(inventory[good]);
    return `${theme.goodsEmoji[good]}\u00a0${amount}`;
  });
  return lines(
    phrases(days < FOOD_RUNNING_LOW ? `${food} ⚠️` : food, `💵 ${t('trail.dollars', { amount: inventory.money })}`),
    phrases(...others),
    inventory.oxen < FULL_TEAM && t(`trail-${theme.id}.${inventory.oxen === 0 ? 'noOxen' : 'fewOxen'}`),
  );
}

/** Plain text, for an embed's author line. */
export function calendar({ sight }: TrailView, { t }: Reader): string {
  const day = sight.vehicle.days;
  return t('trail.calendar', { day, season: seasonOn(day), left: daysToWinter(sight) });
}
