import type { Reader } from '../../../screens/reader.ts';
import { lines } from '../../../screens/text.ts';
import type { TrailView } from '../moves/view.ts';
import { daysOfFood, daysToWinter, FULL_TEAM, seasonOn } from '../rules/conditions.ts';
import { GOODS } from '../rules/goods.ts';
import { companionsOf, ridersOf, travellersOf } from '../rules/muster.ts';
import { living, USUAL_PARTY } from '../rules/party.ts';
import { perksOf } from '../rules/perks.ts';
import { FULL_HEALTH, isAlive, type Person } from '../rules/person.ts';
import { themeText } from '../theme-words.ts';
import { smallPrint, tightLines } from './parts.ts';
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
  const members = party.map((member) => {
    const health = reader.figure(member.health);
    const shown = isLargeParty(view) ? health : `${nameOf(view, reader, member, NAME_AT_A_GLANCE)} ${health}`;
    return `${markOf(member)} ${reader.t('trail.status.state', { member: shown, state: stateOf(member) })}`;
  });
  return smallPrint(reader.t('trail.status.health', { members: sideBySide(members) }));
}

/** Empty if nobody has the role. */
function roleLine(view: TrailView, reader: Reader, role: 'leader' | 'riders' | 'travellers', people: Person[]): string {
  if (people.length === 0) return '';
  const length = role === 'leader' ? SHORT_NAME : listedNameLength(view);
  const names = reader.allOf(people.map((person) => boldName(view, reader, person, length)));
  return reader.t(`trail.status.${role}`, { names });
}

/** Empty if nobody has joined. */
export function riderNames(view: TrailView, reader: Reader): string {
  return roleLine(view, reader, 'riders', ridersOf(view.sight.vehicle.party));
}

/** How each companion who is still standing helps, in small print. */
export function companionPerks(view: TrailView, reader: Reader): string {
  const helpers = living(view.sight.vehicle.party).filter((member) => perksOf(member).length > 0);
  return smallPrint(
    ...helpers.map((one) => phrases(nameOf(view, reader, one, NAME_IN_LARGE_PARTY), perkWords(reader, one))),
  );
}

/** Who is coming: the people by their roles, and then each companion with what it brings. */
export function partyRoles(view: TrailView, reader: Reader): string {
  const { party } = view.sight.vehicle;
  const companions = companionsOf(party).map((one) =>
    phrases(`${reader.typeEmoji(one.pokemon?.types[0])} ${boldName(view, reader, one)}`, perkWords(reader, one)),
  );
  return tightLines(
    roleLine(view, reader, 'leader', party.slice(0, 1)),
    riderNames(view, reader),
    roleLine(view, reader, 'travellers', travellersOf(party)),
    smallPrint(...companions),
  );
}

export function supplies(view: TrailView, reader: Reader): string {
  const { sight, theme } = view;
  const { t } = reader;
  const { inventory } = sight.vehicle;
  const days = daysOfFood(sight);
  const food = `${days < FOOD_RUNNING_LOW ? '⚠️' : theme.goodsEmoji.food} ${t('trail.status.food', { days, pounds: inventory.food })}`;
  const others = GOODS.filter((good) => good !== 'food').map(
    (good) => `${theme.goodsEmoji[good]} ${amountOf(view, reader, good, inventory[good])}`,
  );
  return tightLines(
    food,
    smallPrint(sideBySide([`💵 ${t('trail.dollars', { amount: inventory.money })}`, ...others])),
    smallPrint(
      inventory.oxen < FULL_TEAM && themeText(theme, reader, `${inventory.oxen === 0 ? 'noOxen' : 'fewOxen'}`),
    ),
  );
}

/** Plain text, for an embed's author line. */
export function calendar({ sight }: TrailView, { t }: Reader): string {
  const day = sight.vehicle.days;
  return t('trail.calendar', { day, season: seasonOn(day), left: daysToWinter(sight) });
}
