import { type Command, readerFor, show } from '../src/discord/command.ts';
import { playerCommand } from '../src/discord/definition.ts';
import { suggestSpeciesEntries } from '../src/game/catching/species-entry.ts';
import { openTracking, startTracking, stopTracking } from '../src/game/catching/tracking.ts';
import { speciesEntryChoice } from '../src/screens/catching/suggestions.ts';
import { trackingScreen } from '../src/screens/catching/tracking.ts';
import type { VerbOf } from '../src/screens/verbs.ts';
import { suggested } from './options.ts';

export const trackCommand: Command<VerbOf<'track'>> = {
  definition: playerCommand('track', 'track.command').addStringOption(suggested('species', 'track.option')),
  audience: 'look-up',
  run(visit, options) {
    const species = options.getString('species');
    return show(visit, species === null ? openTracking(visit) : startTracking(visit, species), trackingScreen);
  },
  async suggest(visit, options) {
    const slots = await suggestSpeciesEntries(visit, options.getFocused());
    return slots.map((slot) => speciesEntryChoice(readerFor(visit), slot));
  },
  presses: {
    open: (visit) => show(visit, openTracking(visit), trackingScreen),
    start: (visit, { argument }) => show(visit, startTracking(visit, argument), trackingScreen),
    pick: (visit, { values: [species = ''] }) => show(visit, startTracking(visit, species), trackingScreen),
    stop: (visit) => show(visit, stopTracking(visit), trackingScreen),
  },
};
