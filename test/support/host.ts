import { ANSWERS_PER_CHECKPOINT } from '../../src/engine/rhythm/rhythm.ts';
import { noteRhythm } from '../../src/game/rhythm/rhythm.ts';
import { ownerId } from '../../src/playground/stand-in/world.ts';

export const hostOf = (table, name = 'Host') => table.player({ name, id: ownerId });

/** Leaves what 300 answers would, given like clockwork, each a fifth of a second after its search. */
export async function playLikeAScript(table, player) {
  for (let mark = 0; mark < 15; mark++) {
    table.world.pass(ANSWERS_PER_CHECKPOINT * 2500);
    await table.as(player, async (turn) => {
      turn.trainer.guesses += ANSWERS_PER_CHECKPOINT;
      turn.trainer.catches += ANSWERS_PER_CHECKPOINT;
      turn.trainer.lastSearchAt = turn.now - 200;
      await noteRhythm(turn);
    });
  }
}
