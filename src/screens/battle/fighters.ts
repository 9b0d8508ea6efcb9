import type { APIEmbedField } from 'discord.js';
import type { Fighter } from '../../engine/battle/fighter.ts';
import { english } from '../../words/language.ts';
import type { MenuOption } from '../controls.ts';
import { speciesLabel, typeEmoji, typeNames } from '../looks.ts';
import { bar, dexNumber, lines, plain } from '../text.ts';

type FightEvent =
  | { kind: 'hit'; name: string; target: string; damage: number; effect: number }
  | { kind: 'faint' | 'enter'; name: string };

const health = ({ health: left, fullHealth }: Fighter): string => `${left}/${fullHealth}`;

const hearts = (one: Fighter): string => `❤️\u00a0${one.health}`;

/** Its types and, under the classic rules, the type that it beats. */
function typing(one: Fighter): string {
  return one.cp === null && one.strong ? `${typeNames(english, one)} › ${one.strong}` : typeNames(english, one);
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
    label: `${speciesLabel(english, fighter)} · ❤️ ${health(fighter)}`,
    description: `${typing(fighter)} · ${forecast}`,
    emoji: typeEmoji(fighter.types[0]),
  };
}
