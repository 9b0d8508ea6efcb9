import type { Visit } from '../../../game/game.ts';
import { play } from '../../../game/play.ts';
import type { Turn } from '../../../game/turn.ts';
import { isSalvaged } from '../../../store/record-kind.ts';
import { showcases } from '../records.ts';
import { newShowcase, type Showcase } from '../rules/showcase.ts';

export interface PrivacyView {
  hidden: boolean;
  /** Set when a press asked for what was so already. */
  unchanged: boolean;
  /** Set while their choice cannot be read, and so counts as hidden. */
  unreadable?: boolean;
}

export async function readShowcase({ tx, trainer }: Turn): Promise<Showcase> {
  return (await tx.get(showcases, trainer.id)) ?? newShowcase();
}

export function openPrivacy(visit: Visit): Promise<PrivacyView> {
  return play(visit, async (turn) => {
    const showcase = await readShowcase(turn);
    return { hidden: showcase.hidden, unchanged: false, unreadable: isSalvaged(showcase) };
  });
}

export function setHidden(visit: Visit, hidden: boolean): Promise<PrivacyView> {
  return play(visit, async (turn) => {
    const showcase = await readShowcase(turn);
    const unchanged = showcase.hidden === hidden && !isSalvaged(showcase);
    if (!unchanged) turn.tx.set(showcases, turn.trainer.id, { ...showcase, hidden });
    return { hidden, unchanged };
  });
}
