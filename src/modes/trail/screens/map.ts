import { row } from '../../../screens/controls.ts';
import { COLOURS } from '../../../screens/looks.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import type { TrailView } from '../moves/view.ts';
import { MILES_PER_CELL } from '../rules/conditions.ts';
import { distance, FINISH } from '../rules/map.ts';
import { backButton } from './parts.ts';
import { mapPicture } from './pictures.ts';
import { calendar } from './status.ts';

export function mapScreen(view: TrailView, reader: Reader): Screen {
  const miles = distance(view.sight.vehicle.cell, FINISH) * MILES_PER_CELL;
  return {
    embed: {
      author: { name: calendar(view, reader) },
      title: reader.t('trail.road.milesLeft', { miles }),
      color: COLOURS.gold,
    },
    picture: mapPicture(view, reader),
    rows: [row(backButton(view, reader))],
  };
}
