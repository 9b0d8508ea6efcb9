import { locationAt } from '../../engine/trail/map.ts';
import type { TrailView } from '../../game/trail/view.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { campScreen, quitScreen } from './camp.ts';
import { depotScreen } from './depot.ts';
import { endingScreen } from './ending.ts';
import { haltScreen } from './halts.ts';
import { musterScreen } from './muster.ts';
import type { Audience, Panel } from './parts.ts';
import { roadScreen } from './road.ts';

/** The state decides the screen. `wanted` counts only where the state leaves a choice, and not after a stale press. */
export function trailScreen(view: TrailView, reader: Reader, audience: Audience, wanted: Panel = 'road'): Screen {
  const { phase, ending, halt, map, vehicle } = view.sight;
  const { depot } = locationAt(map, vehicle.cell);
  const panel = view.stale ? 'road' : wanted;
  if (ending) return endingScreen(view, reader, ending);
  if (phase === 'muster') return musterScreen(view, reader, audience);
  if (halt) return haltScreen(view, reader, halt);
  if (depot && (phase === 'outfit' || panel === 'buy' || panel === 'sell')) {
    return depotScreen(view, reader, depot, panel === 'sell' ? 'sell' : 'buy', audience);
  }
  if (panel === 'camp') return campScreen(view, reader);
  return panel === 'quit' ? quitScreen(view, reader) : roadScreen(view, reader);
}
