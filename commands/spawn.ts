import { type Feature, here, privately, readerFor, refuse, sharedReaderFor } from '../src/discord/command.ts';
import { isRefused } from '../src/engine/refusal.ts';
import { guessSpawn } from '../src/game/server/spawns.ts';
import { spawnMissedScreen, spawnTakenScreen } from '../src/screens/server/spawn.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

/** The buttons on a Pokémon that chat brought out. There is no slash command for it. */
export const spawnFeature: Feature<VerbOf<'spawn'>> = {
  audience: 'public',
  anywhere: true,
  presses: {
    async guess(visit, { activity, argument }) {
      const guess = await guessSpawn(visit, activity, Number(argument));
      if (isRefused(guess)) return refuse(visit, guess);
      if (!guess.taken) return privately(spawnMissedScreen(guess, readerFor(visit)));
      return here(spawnTakenScreen(guess, visit.user.name, sharedReaderFor(visit)));
    },
  },
};
