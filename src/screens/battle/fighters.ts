// The parts of a fight that battles, gyms and duels all show.
import type { APIEmbedField } from 'discord.js';
import type { Fighter } from '../../engine/battle/fighter.ts';
import type { Look } from '../../pictures/sprites.ts';
import type { MenuOption } from '../controls.ts';
import { speciesLabel, typeEmoji, typeNames } from '../looks.ts';
import type { Screen } from '../screen.ts';
import { bar, dexNumber, lines, plain } from '../text.ts';

type FightEvent =
  | { kind: 'hit'; name: string; target: string; damage: number; effect: number }
  | { kind: 'faint' | 'enter'; name: string };

const health = ({ health: left, fullHealth }: Fighter): string => `${left}/${fullHealth}`;

const hearts = (one: Fighter): string => `❤️\u00a0${one.health}`;

/** Its types and, under the classic rules, the type that it beats. */
function typing(one: Fighter): string {
  return one.cp === null && one.strong ? `${typeNames(one)} › ${one.strong}` : typeNames(one);
}

export function teamField(name: string, team: readonly Fighter[]): APIEmbedField {
  const line = (one: Fighter): string =>
    `\`${dexNumber(one.number)}\` **${plain(one.name)}** ${plain(typing(one))} ${hearts(one)}`;
  return { name, value: lines(...team.map(line)) || 'All fainted' };
}

/** A team with its CP in place of its numbers: a phone's line has no room for both. */
export function strengthField(name: string, team: readonly Fighter[]): APIEmbedField {
  const line = (one: Fighter): string => `**${plain(one.name)}** ${plain(typing(one))} · CP ${one.cp} ${hearts(one)}`;
  return { name, value: lines(...team.map(line)) || 'All fainted' };
}

export function healthLine(marker: string, fighter: Fighter): string {
  return `${marker} ${bar(fighter.health, fighter.fullHealth, 9)} ${health(fighter)} **${plain(fighter.name)}**`;
}

/** `whose` is markdown, such as "Your" or "Brock's". */
export function eventLine(event: FightEvent, whose: string): string {
  const name = `${whose} ${plain(event.name)}`;
  if (event.kind !== 'hit') return event.kind === 'faint' ? `💫 ${name} fainted.` : `➡️ ${name} stepped up.`;
  const remark = event.effect > 1 ? ' Super effective!' : event.effect < 1 ? ' Not very effective.' : '';
  return `${event.effect > 1 ? '💥' : '👊'} ${name} hit for ${event.damage}.${remark}`;
}

/** `forecast` tells what it would deal and take against the fighter opposite. */
export function fighterOption(fighter: Fighter, forecast: string): MenuOption {
  return {
    value: fighter.slot,
    label: `${speciesLabel(fighter)} · ❤️ ${health(fighter)}`,
    description: `${typing(fighter)} · ${forecast}`,
    emoji: typeEmoji(fighter.types[0]),
  };
}

const lookOf = ({ sprite, shiny }: Look): Look => ({ sprite, shiny: shiny ?? false });

type Figure = Look & { name: string; types: string[] };

export function faceoff(left: Figure | undefined, right: Figure | undefined, decided = false): Screen['picture'] {
  const standing = [left, right].flatMap((one) => one?.name ?? []);
  return {
    of: {
      kind: 'faceoff',
      type: (right ?? left)?.types[0],
      left: left ? lookOf(left) : null,
      right: right ? lookOf(right) : null,
      confetti: decided,
    },
    alt:
      standing.length === 1 ? `${standing[0]} stands alone on the field` : standing.join(' faces ') || 'An empty field',
  };
}

export function lineup(team: readonly Figure[], caption = 'A team'): Screen['picture'] {
  return {
    of: { kind: 'lineup', type: team[0]?.types[0], looks: team.map(lookOf) },
    alt: `${caption}: ${team.map(({ name }) => name).join(', ')}`,
  };
}
