import type { Leader } from '../../engine/battle/league.ts';
import type { PlainKey } from '../../words/keys.ts';
import type { Language } from '../../words/language.ts';

function messageFor({ t, hasMessage }: Language, key: string): string | undefined {
  return hasMessage(key) ? t(key as PlainKey) : undefined;
}

function unnamedLeader({ t, typeName, regionName }: Language, { type, region, place, isChampion }: Leader): string {
  if (isChampion) return t('unnamed.champion', { region: regionName(region) });
  if (type) return t('unnamed.typeLeader', { type: typeName(type) });
  return t('unnamed.leader', { number: place + 1 });
}

function unnamedBadge({ t, regionName }: Language, { region, place, isChampion }: Leader): string {
  const values = { region: regionName(region) };
  return isChampion ? t('unnamed.cup', values) : t('unnamed.badge', { ...values, number: place + 1 });
}

export function leaderName(language: Language, leader: Leader): string {
  return leader.name ?? messageFor(language, `gym.leader.${leader.id}`) ?? unnamedLeader(language, leader);
}

export function badgeName(language: Language, leader: Leader): string {
  const name = leader.badge ?? messageFor(language, `gym.badge.${leader.id}`) ?? unnamedBadge(language, leader);
  return `${leader.emoji} ${name}`;
}
