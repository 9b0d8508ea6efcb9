import { dayOf } from '../../engine/calendar.ts';
import type { Deed } from '../../engine/quest-log.ts';
import { recordDeed } from '../../engine/quests/quests.ts';
import type { QuestOffer } from '../../engine/quests/ranks.ts';
import type { Area, Setup } from '../game.ts';
import type { Turn } from '../turn.ts';

export interface OffersQuests extends Area {
  /** Home sends a player to the command that has the deed's name. */
  quests?: readonly QuestOffer[];
}

/** Those of modes that are off keep their places, so that the other days' quests stay as they are. */
export function questOffers({ areas, areasOn }: Setup): QuestOffer[] {
  return areas.flatMap(
    (area: OffersQuests) => area.quests?.map((quest) => ({ ...quest, isOff: !areasOn.includes(area) })) ?? [],
  );
}

/** Says whether the deed completed a quest. */
export function countDeed({ game, trainer, now }: Turn, deed: Deed, amount = 1): boolean {
  return recordDeed(trainer.quests, dayOf(now), deed, amount, questOffers(game));
}
