import { type Feature, here, privately, refuse } from '../src/discord/command.ts';
import { isRefused } from '../src/engine/refusal.ts';
import { guessSpawn } from '../src/game/server/spawns.ts';
import { spawnMissedScreen, spawnTakenScreen } from '../src/screens/server/spawn.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

/** The buttons on a Pokémon that chat brought out. There is no slash command for it. */
export const spawnFeature: Feature<VerbOf<'spawn'>> = {
  anywhere: true,
  presses: {
    async guess(visit, { activity, argument }) {
      const spawn = await guessSpawn(visit, activity, Number(argument));
      if (isRefused(spawn)) return refuse(visit, spawn);
      return spawn.taken
        ? here(spawnTakenScreen(spawn, spawn.outcome, visit.user.name))
        : privately(spawnMissedScreen(spawn, spawn.outcome, visit.user.id));
    },
  },
};
