import type { Achievement, AchievementId } from '../../engine/goals/achievements.ts';
import type { Language } from '../../words/language.ts';

export function titleName({ t }: Language, id: AchievementId): string {
  return t(`achievements.title.${id}`);
}

/** What the achievement asks for. */
export function taskOf({ t }: Language, { measure, goal }: Achievement): string {
  return t(`achievements.task.${measure}`, { goal });
}
