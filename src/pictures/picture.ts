import { drawRaid, type RaidPicture } from '../modes/raid/picture.ts';
import { drawMap, type MapPicture } from '../modes/trail/pictures/map.ts';
import { drawTrailScene, type TrailScene } from '../modes/trail/pictures/scene.ts';
import type { Canvas } from './canvas.ts';
import { type Counter, drawCounter } from './counter.ts';
import { type DexGrid, drawDexGrid } from './dex-grid.ts';
import { drawHallOfFame, type HallOfFame } from './hall-of-fame.ts';
import { drawFaceoff, drawLineup, drawPortrait, type Faceoff, type Lineup, type Portrait } from './scenes.ts';

/** All that decides how a picture looks, as plain data. Equal descriptions share one encoding, so keep them lean. */
export type Picture =
  Portrait | Faceoff | Lineup | Counter | DexGrid | HallOfFame | RaidPicture | MapPicture | TrailScene;

export function draw(picture: Picture): Canvas {
  switch (picture.kind) {
    case 'portrait':
      return drawPortrait(picture);
    case 'faceoff':
      return drawFaceoff(picture);
    case 'lineup':
      return drawLineup(picture);
    case 'counter':
      return drawCounter(picture);
    case 'raid':
      return drawRaid(picture);
    case 'dex':
      return drawDexGrid(picture);
    case 'hall-of-fame':
      return drawHallOfFame(picture);
    case 'trail-map':
      return drawMap(picture);
    case 'trail-scene':
      return drawTrailScene(picture);
  }
}
