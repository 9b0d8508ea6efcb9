import type { Gym } from '../../engine/battle/gym-rules.ts';
import type { PlainKey } from '../../words/keys.ts';
import type { Language } from '../../words/language.ts';

// The ids come from data/leagues.json, which the compiler cannot see. A test checks that each has its messages.

export function leaderName({ t }: Language, { id }: Gym): string {
  return t(`gym.leader.${id}` as PlainKey);
}

export function badgeName({ t }: Language, { id, emoji }: Gym): string {
  return `${emoji} ${t(`gym.badge.${id}` as PlainKey)}`;
}
