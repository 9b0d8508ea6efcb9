import type { Guest } from '../engine/meeting.ts';
import { standingOf } from '../engine/server/standings.ts';
import { newTrainer, type Trainer } from '../engine/trainer.ts';
import { trainers } from '../store/records/trainer.ts';
import type { Visit } from './game.ts';
import { postStanding } from './server/standings.ts';
import type { Turn } from './turn.ts';

/**
 * Every use case runs through here: it locks and loads the trainer, runs `work`, updates the leaderboards, and commits
 * all of it or, after a refusal, none. `work` may run more than once. A newcomer who only looks is never stored.
 */
export function play<T>(visit: Visit, work: (turn: Turn) => Promise<T>): Promise<T> {
  const { game } = visit;
  return game.store.transact(async (tx) => {
    const now = game.now();
    const standings = new Map<Trainer, string>();

    async function involve({ id, name }: Guest): Promise<Turn> {
      const trainer = await tx.edit(trainers, id, () => newTrainer(id, name));
      if (!standings.has(trainer)) standings.set(trainer, JSON.stringify(standingOf(trainer)));
      return { game, tx, now, trainer, involve };
    }

    const turn = await involve(visit.user);
    turn.trainer.name = visit.user.name;
    const result = await work(turn);
    for (const [trainer, before] of standings) {
      const changed = JSON.stringify(standingOf(trainer)) !== before;
      // Being invited to something is not playing here.
      await postStanding({ ...turn, trainer }, changed || trainer === turn.trainer ? visit.serverId : null, changed);
    }
    return result;
  });
}
