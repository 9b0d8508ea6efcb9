import { daysOfFood, daysToWinter, FULL_TEAM, seasonOn } from '../../engine/trail/conditions.ts';
import type { Sight } from '../../engine/trail/expedition.ts';
import { GOODS } from '../../engine/trail/goods.ts';
import { living, type Party } from '../../engine/trail/party.ts';
import { type Perk, perksOf } from '../../engine/trail/perks.ts';
import { FULL_HEALTH, isAlive, type Person } from '../../engine/trail/person.ts';
import { figure } from '../legacy.ts';
import { typeEmoji } from '../looks.ts';
import { lines } from '../text.ts';
import { amountOf, capital, days, dollars, nameOf, type Telling } from './words.ts';

const FOOD_RUNNING_LOW = 14;

const PERK_WORDS: Record<Perk, string> = {
  swim: 'crosses rivers',
  warm: 'keeps off the cold',
  cool: 'keeps off the heat',
  scout: 'sees farther',
  forage: 'finds more food',
  climb: 'speeds up mountains',
  warn: 'senses trouble',
  nurse: 'improves rest',
  mend: 'mends things',
};

function markOf(member: Person): string {
  if (!isAlive(member)) return member.pokemon ? '💫' : '💀';
  if (member.ill) return '🤒';
  return member.health > 6 ? '💚' : member.health > 3 ? '💛' : '💔';
}

function perkWords(member: Person): string {
  return perksOf(member)
    .map((perk) => PERK_WORDS[perk])
    .join(', ');
}

/** A line each, leader first. */
export function partyStatus(party: Party): string {
  return lines(
    ...party.map((member) => {
      const state = isAlive(member) ? member.ill && 'ill' : member.pokemon ? 'fainted' : 'dead';
      return `${markOf(member)} ${nameOf(member)} with health ${member.health}/${FULL_HEALTH}${state ? ` (${state})` : ''}`;
    }),
  );
}

/** The whole party in a line or two, which wrap only between members. */
export function partyAtAGlance(party: Party): string {
  return party
    .map((one) => `${markOf(one)} ${nameOf(one)}${isAlive(one) ? ` ${one.health}` : ''}`.replaceAll(' ', '\u00a0'))
    .join('\u2002');
}

/** How each companion who is still standing helps, in small print. */
export function helpers(party: Party): string {
  return lines(...living(party).map((one) => perkWords(one) !== '' && `-# ${nameOf(one)} ${perkWords(one)}`));
}

/** Who is coming, and what each brings. */
export function roll(party: Party): string {
  return lines(
    ...party.map((member, place) => {
      const { pokemon, riderId } = member;
      const emoji = pokemon ? typeEmoji(pokemon.types[0]) : place === 0 ? '👑' : riderId ? '🙋' : '👤';
      const perks = perkWords(member);
      return `${emoji} **${nameOf(member)}**${perks && ` ${perks}`}`;
    }),
  );
}

/** Away from camp the goods go by their emoji, which keeps them to one line on a phone. */
export function supplies({ sight, theme }: Telling, spelt = false): string {
  const { inventory } = sight.vehicle;
  const left = daysOfFood(sight);
  const food = `${theme.goods.food.emoji} **${days(left)} of food** (${figure(inventory.food)} lb)`;
  const others = GOODS.slice(1).map(
    (good) => `${theme.goods[good].emoji} ${spelt ? amountOf(theme, good, inventory[good]) : inventory[good]}`,
  );
  const slow =
    inventory.oxen < FULL_TEAM &&
    `🐌 Slowed by having ${inventory.oxen === 0 ? 'no' : 'too few'} ${theme.goods.oxen.many}`;
  return lines(
    `${food}${left < FOOD_RUNNING_LOW ? ' ⚠️' : ''} · 💵 ${dollars(inventory.money)}`,
    others.join(spelt ? '\n' : ' · '),
    slow,
  );
}

/** Plain text, for an embed's author line. */
export function calendar(sight: Sight): string {
  const { days: day } = sight.vehicle;
  return `Day ${day} · ${capital(seasonOn(day))} · ${days(daysToWinter(sight))} to winter`;
}
