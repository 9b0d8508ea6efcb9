// How fighters and their news are written, in battles and in duels.
import type { APIEmbedField } from 'discord.js';
import type { Fighter, FighterName } from '../../engine/battle/fighter.ts';
import type { FightEvent, HitEvent } from '../../engine/battle/hit.ts';
import type { Language } from '../../words/language.ts';
import type { MenuOption } from '../controls.ts';
import { typeNames } from '../looks.ts';
import type { Reader } from '../reader.ts';
import { bold, clip, dexNumber, lines, plain } from '../text.ts';

/** The left side's and the right side's. They match the colours in the picture. */
export const MARKERS = ['🔵', '🔴'] as const;

/** A name is cut to this length where several share a line. */
const SHORT_NAME = 12;

/** Not yet safe for markdown. */
export function fighterName({ speciesName }: Language, fighter: FighterName): string {
  return fighter.nickname ?? speciesName(fighter);
}

/** Safe for markdown. */
function shortName(language: Language, fighter: FighterName): string {
  return plain(clip(fighterName(language, fighter), SHORT_NAME));
}

/** Its types and, under the classic rules, the type that it beats. Not yet safe for markdown. */
export function typing(language: Language, fighter: Fighter): string {
  const type = typeNames(language, fighter);
  if (fighter.cp !== null || !fighter.strong) return type;
  return language.t('fight.beats', { type, beaten: language.typeName(fighter.strong) });
}

function hearts({ t, figure }: Language, { health, fullHealth }: Fighter): string {
  return `❤️\u00a0${figure(health)}/${figure(fullHealth)}\u00a0${t('shared.hp')}`;
}

/** The one who is fighting. */
export function frontLine(language: Language, marker: string, fighter: Fighter): string {
  const name = bold(fighterName(language, fighter));
  return `${marker} ${name} ${plain(typing(language, fighter))} ${hearts(language, fighter)}`;
}

/** One who is waiting, such as "Squirtle (Water)". Its health is given once it is hurt. */
export function benchEntry(language: Language, fighter: Fighter): string {
  const facts = [plain(typeNames(language, fighter))];
  if (fighter.health < fighter.fullHealth) facts.push(hearts(language, fighter));
  return `${shortName(language, fighter)} (${facts.join(', ')})`;
}

/** A team in full, with a line for each fighter. */
export function teamField(language: Language, name: string, team: readonly Fighter[]): APIEmbedField {
  function line(one: Fighter): string {
    const label = `\`${dexNumber(one.number)}\` ${bold(fighterName(language, one))}`;
    // The CP is short enough to follow a long name on a phone, so that a fighter takes two lines and not three.
    const cp = one.cp === null ? '' : `${language.t('shared.cp', { cp: one.cp })} · `;
    return `${label} ${cp}${plain(typing(language, one))} ${hearts(language, one)}`;
  }
  return { name, value: lines(...team.map(line)) || language.t('fight.allFainted') };
}

function hitNews({ t }: Language, name: string, { damage, effect, times }: HitEvent): string {
  if (times !== undefined) return t('fight.news.hits', { name, damage, times });
  if (effect > 1) return t('fight.news.strongHit', { name, damage });
  if (effect < 1) return t('fight.news.weakHit', { name, damage });
  return t('fight.news.hit', { name, damage });
}

/** `roster` is everybody on the side that the event is about. */
export function newsLine(
  language: Language,
  marker: string,
  event: FightEvent,
  roster: readonly FighterName[],
): string {
  const fighter = roster.find(({ slot }) => slot === event.slot);
  if (!fighter) throw new Error(`The news names slot ${event.slot}, which is empty`);
  const name = shortName(language, fighter);
  if (event.kind === 'hit') return `${marker} ${hitNews(language, name, event)}`;
  return `${marker} ${language.t(`fight.news.${event.kind}`, { name })}`;
}

export function fighterOption(reader: Reader, fighter: Fighter, description: string): MenuOption {
  return {
    value: fighter.slot,
    label: `${dexNumber(fighter.number)} ${fighterName(reader, fighter)} · ${hearts(reader, fighter)}`,
    description,
    emoji: reader.typeEmoji(fighter.types[0]),
  };
}
