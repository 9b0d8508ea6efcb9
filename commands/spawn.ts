import { type Feature, here, privately, readerFor, refuse, sharedReaderFor, show } from '../src/discord/command.ts';
import { isRefused } from '../src/engine/refusal.ts';
import { callNextSpawn, lightIncense, offerIncense } from '../src/game/server/incense.ts';
import { guessSpawn } from '../src/game/server/spawns.ts';
import { incenseLitScreen, incenseOfferScreen, incenseUsedScreen } from '../src/screens/server/incense.ts';
import { spawnLeftScreen, spawnMissedScreen, spawnScreen, spawnTakenScreen } from '../src/screens/server/spawn.ts';
import type { VerbOf } from '../src/screens/verbs.ts';

/** The buttons of spawns and incense. There is no slash command for them. */
export const spawnFeature: Feature<VerbOf<'spawn'>> = {
  audience: 'public',
  anywhere: true,
  presses: {
    async guess(visit, { activity, argument }) {
      const guess = await guessSpawn(visit, activity, Number(argument));
      if (isRefused(guess) && guess.refused === 'spawn-left')
        return here(spawnLeftScreen(guess.incense, sharedReaderFor(visit)));
      if (isRefused(guess)) return refuse(visit, guess);
      if (!guess.taken) return privately(spawnMissedScreen(guess, readerFor(visit)));
      return here(spawnTakenScreen(guess, visit.user.name, sharedReaderFor(visit)));
    },
    incense: (visit) => show(visit, offerIncense(visit), incenseOfferScreen, 'private'),
    async light(visit, { step }) {
      const lit = await lightIncense(visit, step);
      if (isRefused(lit)) return refuse(visit, lit);
      const announcement = incenseLitScreen(lit, visit.user.name, sharedReaderFor(visit));
      return { where: 'here', screen: incenseUsedScreen(readerFor(visit)), announcement };
    },
    next: (visit, { activity }) =>
      show(visit, callNextSpawn(visit, activity), (spawn) => spawnScreen(spawn, sharedReaderFor(visit)), 'public'),
  },
};
