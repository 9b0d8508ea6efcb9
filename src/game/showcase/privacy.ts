import { newShowcase, type Showcase } from '../../engine/showcase/showcase.ts';
import { showcases } from '../../store/records/showcase.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { orUnreadable, UNREADABLE } from '../unreadable.ts';

export interface PrivacyView {
  hidden: boolean;
  /** Set when a press asked for what was so already. */
  unchanged: boolean;
}

/** An unreadable record may have said that the trainer is hidden, so it counts as that. */
export async function readShowcase({ game, tx, trainer }: Turn): Promise<Showcase> {
  const stored = await orUnreadable(game, tx.get(showcases, trainer.id));
  if (stored === UNREADABLE) return { ...newShowcase(), hidden: true };
  return stored ?? newShowcase();
}

export function openPrivacy(visit: Visit): Promise<PrivacyView> {
  return play(visit, async (turn) => {
    const { hidden } = await readShowcase(turn);
    return { hidden, unchanged: false };
  });
}

export function setHidden(visit: Visit, hidden: boolean): Promise<PrivacyView> {
  return play(visit, async (turn) => {
    const showcase = await readShowcase(turn);
    const unchanged = showcase.hidden === hidden;
    if (!unchanged) turn.tx.set(showcases, turn.trainer.id, { ...showcase, hidden });
    return { hidden, unchanged };
  });
}
