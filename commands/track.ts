import { type Answer, type Command, here, readerFor, refuse } from '../src/discord/command.ts';
import { playerCommand } from '../src/discord/definition.ts';
import { isRefused, type Refusal } from '../src/engine/refusal.ts';
import { suggestSpeciesEntries } from '../src/game/catching/species-entry.ts';
import { openTracking, startTracking, stopTracking, type TrackingView } from '../src/game/catching/tracking.ts';
import type { Visit } from '../src/game/game.ts';
import { updatePings } from '../src/game/server/pings.ts';
import { speciesEntryChoice } from '../src/screens/catching/suggestions.ts';
import { trackingScreen } from '../src/screens/catching/tracking.ts';
import { withPingChoice } from '../src/screens/server/pings.ts';
import type { VerbOf } from '../src/screens/verbs.ts';
import { suggested } from './options.ts';

/** Pings follow the quarry, so they are brought up to date after every move that could have chosen one. */
async function showTracking(
  visit: Visit,
  move: Promise<TrackingView | Refusal>,
  wantsPings?: boolean,
): Promise<Answer> {
  const view = await move;
  if (isRefused(view)) return refuse(visit, view);
  const pings = await updatePings(visit, wantsPings);
  const reader = readerFor(visit);
  return here(withPingChoice(trackingScreen(view, reader), pings, reader));
}

export const trackCommand: Command<VerbOf<'track'>> = {
  definition: playerCommand('track', 'track.command').addStringOption(suggested('species', 'track.option')),
  audience: 'look-up',
  run(visit, options) {
    const species = options.getString('species');
    return showTracking(visit, species === null ? openTracking(visit) : startTracking(visit, species));
  },
  async suggest(visit, options) {
    const slots = await suggestSpeciesEntries(visit, options.getFocused());
    return slots.map((slot) => speciesEntryChoice(readerFor(visit), slot));
  },
  presses: {
    open: (visit) => showTracking(visit, openTracking(visit)),
    start: (visit, { argument }) => showTracking(visit, startTracking(visit, argument)),
    pick: (visit, { values: [species = ''] }) => showTracking(visit, startTracking(visit, species)),
    stop: (visit) => showTracking(visit, stopTracking(visit)),
    ping: (visit, { argument }) => showTracking(visit, openTracking(visit), argument === 'on'),
  },
};
