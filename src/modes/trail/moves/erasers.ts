import type { Eraser } from '../../../game/personal-data.ts';
import { expeditions, graveyards, traces } from '../records.ts';
import { dropRider } from '../rules/muster.ts';
import { themeOf } from '../themes.ts';

export const trailErasers: Record<string, Eraser> = {
  async [graveyards.name](tx, graveyard, trainerId) {
    const stones = (await tx.get(graveyards, graveyard)) ?? [];
    const others = stones.filter((stone) => stone.trainerId !== trainerId);
    if (others.length > 0) tx.set(graveyards, graveyard, others);
    else tx.delete(graveyards, graveyard);
  },

  async [expeditions.name](tx, leaderId, trainerId, setup) {
    const expedition = await tx.edit(expeditions, leaderId);
    if (expedition) dropRider(expedition, themeOf(setup, expedition.theme), trainerId);
  },

  async [traces.name](tx, riderId, trainerId) {
    const theirs = await tx.edit(traces, riderId);
    if (theirs) theirs.leaders = theirs.leaders.filter((leaderId) => leaderId !== trainerId);
  },
};
