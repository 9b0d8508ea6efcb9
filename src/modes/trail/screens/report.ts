// What a crowded road screen has no room for.

import { row } from '../../../screens/controls.ts';
import { COLOURS } from '../../../screens/looks.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import type { TrailView } from '../moves/view.ts';
import { MILES_PER_CELL } from '../rules/conditions.ts';
import { distance, FINISH } from '../rules/map.ts';
import { newsOf } from './news.ts';
import { backButton, panelButton } from './parts.ts';
import { mapPicture } from './pictures.ts';
import { calendar } from './status.ts';

/** The last move's news by itself. Undefined if there is none. */
export function reportScreen(view: TrailView, reader: Reader): Screen | undefined {
  const news = newsOf(view, reader);
  if (!news) return undefined;
  return {
    embed: { author: { name: calendar(view, reader) }, color: COLOURS.grey, description: news },
    picture: mapPicture(view, reader),
    rows: [row(panelButton(view, 'road', reader.t('trail.road.continue'), { style: 'primary', emoji: '🧭' }))],
  };
}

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
