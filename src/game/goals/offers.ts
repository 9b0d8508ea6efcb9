import type { Content } from '../../content/content.ts';
import { type Achievement, CORE_ACHIEVEMENTS } from '../../engine/goals/achievements.ts';
import { coreCounters, type Measures } from '../../engine/goals/measures.ts';
import type { Trainer } from '../../engine/trainer.ts';
import type { Area } from '../game.ts';

export interface OffersAchievements extends Area {
  achievements?: readonly Achievement[];
  /** The measures that a trainer's own record holds. None may ever fall. Any other is counted with `countFeat`. */
  counters?(trainer: Trainer): Measures;
}

export function achievementsIn({ rules }: Content, areas: readonly OffersAchievements[]): Achievement[] {
  const declared = CORE_ACHIEVEMENTS.concat(...areas.map(({ achievements }) => achievements ?? []));
  return declared.map((one) => ({ ...one, coins: rules.rewards.achievements[one.id] ?? one.coins }));
}

export function countersOf(areas: readonly OffersAchievements[], trainer: Trainer): Measures {
  return Object.assign(coreCounters(trainer), ...areas.map(({ counters }) => counters?.(trainer)));
}
