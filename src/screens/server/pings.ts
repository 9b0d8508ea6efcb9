import type { PingState } from '../../game/server/pings.ts';
import { controlsOf } from '../control-id.ts';
import { button, row } from '../controls.ts';
import type { Reader } from '../reader.ts';
import type { Screen } from '../screen.ts';
import { lines } from '../text.ts';

/** Adds the choice of pings to the screen of /track, above its last row. */
export function withPingChoice(screen: Screen, state: PingState, reader: Reader): Screen {
  if (state === 'unavailable') return screen;
  const { t } = reader;
  const { embed, rows = [] } = screen;
  const wanted = state === 'off' ? 'on' : 'off';
  const id = controlsOf('track', reader.id)('ping', wanted);
  const toggle = button(id, t(`ping.turn.${wanted}`), { emoji: wanted === 'on' ? '🔔' : '🔕' });
  return {
    ...screen,
    embed: { ...embed, description: lines(embed?.description, state !== 'off' && t(`ping.state.${state}`)) },
    rows: rows.toSpliced(-1, 0, row(toggle)),
  };
}
