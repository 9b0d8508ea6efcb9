import type { Reader } from '../../../screens/reader.ts';
import { lines } from '../../../screens/text.ts';
import type { TrailView } from '../moves/view.ts';
import { daysOfFood, daysToWinter, FULL_TEAM, seasonOn } from '../rules/conditions.ts';
import { GOODS } from '../rules/goods.ts';
import { living, USUAL_PARTY } from '../rules/party.ts';
import { perksOf } from '../rules/perks.ts';
import { FULL_HEALTH, isAlive, type Person } from '../rules/person.ts';
import { smallPrint } from './parts.ts';
import { amountOf, boldName, nameOf, phrases, SHORT_NAME } from './words.ts';

const FOOD_RUNNING_LOW = 14;
const NAME_IN_LARGE_PARTY = 10;
const NAME_AT_A_GLANCE = 13;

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

const isLargeParty = ({ sight }: TrailView): boolean => sight.vehicle.party.length > USUAL_PARTY;

/** How much of each name to show where many are listed together. */
export const listedNameLength = (view: TrailView): number => (isLargeParty(view) ? NAME_IN_LARGE_PARTY : SHORT_NAME);

/** Puts several members on a line, which wraps only between them. */
const sideBySide = (members: string[]): string => members.map((one) => one.replaceAll(' ', '\u00a0')).join('\u2002');

const perkWords = ({ t }: Reader, member: Person): string =>
  phrases(...perksOf(member).map((perk) => t(`trail.perk.${perk}`)));

/** A line each, leader first. */
export function partyStatus(view: TrailView, reader: Reader): string {
  const members = view.sight.vehicle.party.map((member) => {
    const name = nameOf(view, reader, member, SHORT_NAME);
    const values = { name, health: member.health, full: FULL_HEALTH, state: stateOf(member) };
    return `${markOf(member)} ${reader.t('trail.status.member', values)}`;
  });
  return isLargeParty(view) ? smallPrint(...members) : lines(...members);
}

/** A large party's names are left for Camp. */
export function partyAtAGlance(view: TrailView, reader: Reader): string {
  const { party } = view.sight.vehicle;
  const healthOf = (member: Person): string => (isAlive(member) ? reader.figure(member.health) : '');
  if (isLargeParty(view)) return party.map((member) => `${markOf(member)}\u2060${healthOf(member)}`).join(' ');
  const named = party.map((member) =>
    `${markOf(member)} ${nameOf(view, reader, member, NAME_AT_A_GLANCE)} ${healthOf(member)}`.trimEnd(),
  );
  return smallPrint(sideBySide(named));
}

/** Empty if nobody has joined. */
export function riderNames(view: TrailView, reader: Reader): string {
  const riders = view.sight.vehicle.party.filter(({ riderId }) => riderId);
  return sideBySide(riders.map((rider) => `🙋 ${nameOf(view, reader, rider, listedNameLength(view))}`));
}

/** How each companion who is still standing helps, in small print. */
export function companionPerks(view: TrailView, reader: Reader): string {
  const helpers = living(view.sight.vehicle.party).filter((member) => perksOf(member).length > 0);
  return smallPrint(
    ...helpers.map((one) => phrases(nameOf(view, reader, one, NAME_IN_LARGE_PARTY), perkWords(reader, one))),
  );
}

function roleEmoji({ typeEmoji }: Reader, { pokemon, riderId }: Person, position: number): string {
  if (pokemon) return typeEmoji(pokemon.types[0]);
  if (position === 0) return '👑';
  return riderId ? '🙋' : '👤';
}

/** Who is coming: the people side by side, and then each companion with what it brings. */
export function partyRoles(view: TrailView, reader: Reader): string {
  const people: string[] = [];
  const companions: string[] = [];
  for (const [position, member] of view.sight.vehicle.party.entries()) {
    const emoji = roleEmoji(reader, member, position);
    if (member.pokemon)
      companions.push(phrases(`${emoji} ${boldName(view, reader, member)}`, perkWords(reader, member)));
    else people.push(`${emoji} ${boldName(view, reader, member, listedNameLength(view))}`);
  }
  return lines(sideBySide(people), smallPrint(...companions));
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
    days < FOOD_RUNNING_LOW ? `${food} ⚠️` : food,
    phrases(`💵\u00a0${t('trail.dollars', { amount: inventory.money })}`, ...others),
    smallPrint(inventory.oxen < FULL_TEAM && t(`trail-${theme.id}.${inventory.oxen === 0 ? 'noOxen' : 'fewOxen'}`)),
  );
}

/** Plain text, for an embed's author line. */
export function calendar({ sight }: TrailView, { t }: Reader): string {
  const day = sight.vehicle.days;
  return t('trail.calendar', { day, season: seasonOn(day), left: daysToWinter(sight) });
}
