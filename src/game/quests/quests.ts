import { dayOf } from '../../engine/calendar.ts';
import type { QuestDeed } from '../../engine/quest-log.ts';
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

/** No rank is high enough for it to join the last group. It only says that the core's own task is off. */
const NO_EVOLVING: QuestOffer = { deed: 'evolve', goal: 1, fromRank: Number.POSITIVE_INFINITY, place: 0, isOff: true };

/** Those that cannot be asked keep their places, so that the other days' quests stay as they are. */
export function questOffers({ game, trainer, now }: Turn): QuestOffer[] {
  const offers = game.areas.flatMap((area: OffersQuests) => {
    const isOff = !game.areasOn.includes(area) || area.suitsQuests?.(trainer, dayOf(now)) === false;
    return area.quests?.map((quest) => ({ ...quest, isOff })) ?? [];
  });
  return game.catalog.all.some(({ evolutions }) => evolutions.length > 0) ? offers : [...offers, NO_EVOLVING];
}

/** Says whether the deed completed a quest. */
export function countDeed(turn: Turn, deed: QuestDeed, amount = 1): boolean {
  return recordDeed(turn.trainer.quests, dayOf(turn.now), deed, amount, questOffers(turn));
}
