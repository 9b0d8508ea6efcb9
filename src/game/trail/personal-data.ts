import { unanswered } from '../../engine/catching/wild.ts';
import { sightOf } from '../../engine/trail/expedition.ts';
import { expeditions, graveyards, traces } from '../../store/records/trail.ts';
import type { PersonalData } from '../personal-data.ts';
import type { Turn } from '../turn.ts';
import { unlessUnreadable } from '../unreadable.ts';
import { disband, stepOff } from './riders.ts';

/** All that the trail stores about this trainer, without the dice, hidden cells, an open answer or other players' ids. */
async function exportTrail({ game, tx, trainer }: Turn): Promise<object> {
  const expedition = await tx.get(expeditions, trainer.id);
  const left = await tx.get(traces, trainer.id);
  const tombstones: object[] = [];
  for (const graveyard of left?.graveyards ?? []) {
    const stones = (await unlessUnreadable(game, tx.get(graveyards, graveyard))) ?? [];
    tombstones.push(
      ...stones.filter(({ trainerId }) => trainerId === trainer.id).map((one) => ({ graveyard, ...one })),
    );
  }
  const ridingWith: object[] = [];
  for (const leaderId of left?.leaders ?? []) {
    const theirs = await unlessUnreadable(game, tx.get(expeditions, leaderId));
    const seat = theirs?.vehicle.party.find(({ riderId }) => riderId === trainer.id);
    if (seat) ridingWith.push({ leaderId, name: seat.name, health: seat.health, ill: seat.ill });
  }
  if (!expedition) return { expedition: null, tombstones, ridingWith };
  const party = expedition.vehicle.party.map(({ riderId, ...member }) => ({ ...member, rider: riderId !== null }));
  const { halt, vehicle } = expedition;
  const told = halt?.kind === 'wild' ? { ...halt, wild: unanswered(halt.wild) } : halt;
  return {
    expedition: { ...sightOf(expedition), halt: told, vehicle: { ...vehicle, party } },
    tombstones,
    ridingWith,
  };
}

/** Deletes this trainer's expedition and tombstones, and gives their seat in any other party to a stranger. */
async function forgetTrail(turn: Turn): Promise<void> {
  const { game, tx, trainer } = turn;
  const left = await unlessUnreadable(game, tx.get(traces, trainer.id));
  for (const graveyard of left?.graveyards ?? []) {
    const stones = await unlessUnreadable(game, tx.get(graveyards, graveyard));
    const others = stones?.filter(({ trainerId }) => trainerId !== trainer.id);
    if (others?.length) tx.set(graveyards, graveyard, others);
    else if (others || graveyard === trainer.id) tx.delete(graveyards, graveyard);
  }
  for (const leaderId of left?.leaders ?? []) await stepOff(turn, leaderId);
  const expedition = await unlessUnreadable(game, tx.get(expeditions, trainer.id));
  if (expedition) await disband(turn, expedition);
  tx.delete(expeditions, trainer.id);
  tx.delete(traces, trainer.id);
}

export const trailData: PersonalData = {
  kinds: [expeditions, graveyards, traces],
  export: async (turn) => ({ trail: await exportTrail(turn) }),
  erase: forgetTrail,
};
