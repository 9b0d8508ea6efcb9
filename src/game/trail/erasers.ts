import { themeOf } from '../../content/trail.ts';
import { dropRider } from '../../engine/trail/muster.ts';
import { expeditions, graveyards, traces } from '../../store/records/trail.ts';
import type { Eraser } from '../personal-data.ts';

export const trailErasers: Record<string, Eraser> = {
  async [graveyards.name](tx, graveyard, trainerId) {
    const stones = (await tx.get(graveyards, graveyard)) ?? [];
    const others = stones.filter((stone) => stone.trainerId !== trainerId);
    if (others.length > 0) tx.set(graveyards, graveyard, others);
    else tx.delete(graveyards, graveyard);
  },

  async [expeditions.name](tx, leaderId, trainerId) {
    const expedition = await tx.edit(expeditions, leaderId);
    if (expedition) dropRider(expedition, themeOf(expedition.theme), trainerId);
  },

  async [traces.name](tx, riderId, trainerId) {
    const theirs = await tx.edit(traces, riderId);
    if (theirs) theirs.leaders = theirs.leaders.filter((leaderId) => leaderId !== trainerId);
  },
};
