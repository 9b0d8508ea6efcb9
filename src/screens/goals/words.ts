import type { Achievement, AchievementId } from '../../engine/goals/achievements.ts';
import type { KeyUnder } from '../../words/keys.ts';
import type { Language } from '../../words/language.ts';
import type { Reader } from '../reader.ts';

/** A title outlasts the mode that gave it, and even that mode's messages. */
export function titleName({ t, hasMessage }: Language, id: AchievementId): string {
  const key = `achievements.title.${id}`;
  return hasMessage(key) ? t(key as KeyUnder<'achievements.title.'>) : id;
}

/** What the achievement asks for. */
export function taskOf({ t, regionName, setup }: Reader, { measure, goal }: Achievement): string {
  const region = regionName(setup.content.leagues[0]?.region ?? '');
  return t(`achievements.task.${measure}` as KeyUnder<'achievements.task.'>, { goal, region });
}
