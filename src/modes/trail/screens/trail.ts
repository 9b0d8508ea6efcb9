import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import type { TrailView } from '../moves/view.ts';
import { locationAt } from '../rules/map.ts';
import { campScreen, quitScreen } from './camp.ts';
import { depotScreen } from './depot.ts';
import { endingScreen } from './ending.ts';
import { haltScreen } from './halts.ts';
import { mapScreen } from './map.ts';
import { musterScreen } from './muster.ts';
import type { Audience, Panel } from './parts.ts';
import { roadScreen } from './road.ts';

function screenFor(view: TrailView, reader: Reader, audience: Audience, panel: Panel | undefined): Screen {
  const { phase, ending, halt, map, vehicle } = view.sight;
  const { depot } = locationAt(map, vehicle.cell);
  if (ending) return endingScreen(view, reader, ending);
  if (phase === 'muster') return musterScreen(view, reader, audience);
  if (halt) return haltScreen(view, reader, halt);
  if (depot && (phase === 'outfit' || panel === 'buy' || panel === 'sell')) {
    return depotScreen(view, reader, depot, panel === 'sell' ? 'sell' : 'buy', audience);
  }
  if (panel === 'camp') return campScreen(view, reader);
  if (panel === 'map') return mapScreen(view, reader);
  if (panel === 'quit') return quitScreen(view, reader);
  return roadScreen(view, reader);
}

/** The state decides the screen. `wanted` counts only where the state leaves a choice, and not after a stale press. */
export function trailScreen(view: TrailView, reader: Reader, audience: Audience, wanted?: Panel): Screen {
  // Riders cannot press a message that they cannot see. The votes that they cast elsewhere still show.
  const takesVotes = view.takesVotes && (audience === 'company' || view.sight.poll.votes.length > 0);
  return screenFor({ ...view, takesVotes }, reader, audience, view.stale ? undefined : wanted);
}
