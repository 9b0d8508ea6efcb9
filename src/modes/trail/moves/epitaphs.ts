// An epitaph can be written for as long as its tombstone stands, even after the trainer has set out again.
import { oneLine } from '../../../engine/player-text.ts';
import type { Visit } from '../../../game/game.ts';
import { play } from '../../../game/play.ts';
import type { Turn } from '../../../game/turn.ts';
import { expeditions } from '../records.ts';
import type { Expedition } from '../rules/expedition.ts';
import type { TrailRefusal } from '../rules/refusals.ts';
import { isLost } from '../rules/score.ts';
import { editTombstone } from './tombstones.ts';
import { type TrailView, viewOf } from './view.ts';

export const EPITAPH_LENGTH = 80;

/** Null stands for the theme's own words. */
export interface Epitaph {
  epitaph: string | null;
}

/** The expedition with this id, if it was lost and is still the trainer's latest. */
async function editLostExpedition({ tx, trainer }: Turn, id: string): Promise<Expedition | undefined> {
  const expedition = await tx.edit(expeditions, trainer.id);
  return expedition?.id === id && isLost(expedition) ? expedition : undefined;
}

export function readEpitaph(visit: Visit, expeditionId: string): Promise<Epitaph | TrailRefusal> {
  return play(visit, async (turn): Promise<Epitaph | TrailRefusal> => {
    const expedition = await editLostExpedition(turn, expeditionId);
    if (expedition?.ending) return { epitaph: expedition.ending.epitaph };
    const stone = await editTombstone(turn, expeditionId);
    return stone ? { epitaph: stone.epitaph } : { refused: 'tombstone-gone' };
  });
}

/** Gives the ending to show again, or only the epitaph if a later expedition has replaced it. */
export function writeEpitaph(
  visit: Visit,
  expeditionId: string,
  typed: string,
): Promise<TrailView | Epitaph | TrailRefusal> {
  const epitaph = oneLine(typed) || null;
  return play(visit, async (turn): Promise<TrailView | Epitaph | TrailRefusal> => {
    if (epitaph && [...epitaph].length > EPITAPH_LENGTH) {
      return { refused: 'epitaph-too-long', most: EPITAPH_LENGTH, typed: epitaph };
    }
    const stone = await editTombstone(turn, expeditionId);
    if (stone) stone.epitaph = epitaph;
    const expedition = await editLostExpedition(turn, expeditionId);
    if (!expedition?.ending) return stone ? { epitaph } : { refused: 'tombstone-gone' };
    expedition.ending.epitaph = epitaph;
    return viewOf(turn, expedition);
  });
}
