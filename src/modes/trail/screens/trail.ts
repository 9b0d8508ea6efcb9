import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import type { TrailView } from '../moves/view.ts';
import { locationAt } from '../rules/map.ts';
import { campScreen, quitScreen } from './camp.ts';
import { depotScreen } from './depot.ts';
import { endingScreen } from './ending.ts';
import { haltScreen } from './halts.ts';
import { fitsPhone, withFittedPicture, withFittedText } from './height.ts';
import { musterScreen } from './muster.ts';
import type { Audience, Panel } from './parts.ts';
import { mapScreen, reportScreen } from './report.ts';
import { roadScreen } from './road.ts';

/** What the party has to decide next, under the news of its last move. */
export function choicesScreen(view: TrailView, reader: Reader): Screen {
  const { halt } = view.sight;
  return withFittedPicture(halt ? haltScreen(view, reader, halt) : roadScreen(view, reader));
}

/** News that leaves no room for the choices gets a screen of its own, and is left out once it has been read. */
function onTheWay(view: TrailView, reader: Reader, newsWasRead: boolean): Screen {
  const together = choicesScreen(view, reader);
  if (fitsPhone(together)) return together;
  const report = newsWasRead ? undefined : reportScreen(view, reader);
  return report ?? choicesScreen({ ...view, sight: { ...view.sight, news: [] } }, reader);
}

function screenFor(view: TrailView, reader: Reader, audience: Audience, panel: Panel | undefined): Screen {
  const { phase, ending, halt, map, vehicle } = view.sight;
  const { depot } = locationAt(map, vehicle.cell);
  if (ending) return endingScreen(view, reader, ending);
  if (phase === 'muster') return musterScreen(view, reader, audience);
  if (halt) return onTheWay(view, reader, panel !== undefined);
  if (depot && (phase === 'outfit' || panel === 'buy' || panel === 'sell')) {
    return depotScreen(view, reader, depot, panel === 'sell' ? 'sell' : 'buy', audience);
  }
  if (panel === 'camp') return campScreen(view, reader);
  if (panel === 'map') return mapScreen(view, reader);
  if (panel === 'quit') return quitScreen(view, reader);
  return onTheWay(view, reader, panel !== undefined);
}

/** The state decides the screen. `wanted` counts only where the state leaves a choice, and not after a stale press. */
export function trailScreen(view: TrailView, reader: Reader, audience: Audience, wanted?: Panel): Screen {
  // Riders cannot press a message that they cannot see. The votes that they cast elsewhere still show.
  const takesVotes = view.takesVotes && (audience === 'company' || view.sight.poll.votes.length > 0);
  const screen = screenFor({ ...view, takesVotes }, reader, audience, view.stale ? undefined : wanted);
  return withFittedText(withFittedPicture(screen));
}
