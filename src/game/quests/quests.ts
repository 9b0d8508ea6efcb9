import { dayOf } from '../../engine/calendar.ts';
import type { Deed } from '../../engine/quest-log.ts';
import { recordDeed } from '../../engine/quests/quests.ts';
import type { QuestOffer } from '../../engine/quests/ranks.ts';
import type { Trainer } from '../../engine/trainer.ts';
import type { Area } from '../game.ts';
import type { Turn } from '../turn.ts';

export interface OffersQuests extends Area {
  /** Home sends a player to the command that has the deed's name. */
  quests?: readonly QuestOffer[];
  /** Whether its quests may be asked of this trainer today. Without it, they may be asked of anybody. */
  suitsQuests?(trainer: Trainer, day: number): boolean;
}

/** Those that cannot be asked keep their places, so that the other days' quests stay as they are. */
export function questOffers({ game, trainer, now }: Turn): QuestOffer[] {
  return game.areas.flatMap((area: OffersQuests) => {
    const isOff = !game.areasOn.includes(area) || area.suitsQuests?.(trainer, dayOf(now)) === false;
    return area.quests?.map((quest) => ({ ...quest, isOff })) ?? [];
  });
}

/** Says whether the deed completed a quest. */
export function countDeed(turn: Turn, deed: Deed, amount = 1): boolean {
  return recordDeed(turn.trainer.quests, dayOf(turn.now), deed, amount, questOffers(turn));
}
