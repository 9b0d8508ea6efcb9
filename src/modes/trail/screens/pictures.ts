import { pictureOf } from '../../../pictures/picture.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Screen } from '../../../screens/screen.ts';
import type { TrailView } from '../moves/view.ts';
import { drawMap } from '../pictures/map.ts';
import type { TrailScene } from '../pictures/scene.ts';
import { drawTrailScene } from '../pictures/scene.ts';
import { columnOf, distance, FINISH, rowOf, terrainAt } from '../rules/map.ts';
import { living } from '../rules/party.ts';
import { isLost } from '../rules/score.ts';
import { themeName, themeText } from '../theme-words.ts';
import { depotName, sentences } from './words.ts';

const DEPOTS_DESCRIBED = 3;

/** A sentence that says how many moves away a place lies, and in which directions. */
function whereIs({ t }: Reader, place: string, from: number, to: number): string {
  const eastward = columnOf(to) - columnOf(from);
  const southward = rowOf(to) - rowOf(from);
  const across = { columns: Math.abs(eastward), side: eastward < 0 ? 'west' : 'east' };
  const upOrDown = { rows: Math.abs(southward), end: southward < 0 ? 'north' : 'south' };
  if (from === to) return t('trail.alt.here', { place });
  if (southward === 0) return t('trail.alt.across', { place, ...across });
  if (eastward === 0) return t('trail.alt.upOrDown', { place, ...upOrDown });
  return t('trail.alt.diagonal', { place, ...across, ...upOrDown });
}

/** The alt text gives what the picture is consulted for: where the finish and the nearest depots lie. */
export function mapPicture(view: TrailView, reader: Reader): Screen['picture'] {
  const { map, route, graves, vehicle } = view.sight;
  const here = vehicle.cell;
  const nearest = map.depots.toSorted((a, b) => distance(a.cell, here) - distance(b.cell, here));
  const parts = [
    reader.t('trail.alt.map', { moves: route.length - 1 }),
    whereIs(reader, themeName(view.theme, reader, 'goal'), here, FINISH),
    ...nearest
      .slice(0, DEPOTS_DESCRIBED)
      .map((depot) => whereIs(reader, depotName(view, reader, depot), here, depot.cell)),
  ];
  return {
    of: pictureOf(drawMap, {
      kind: 'trail-map',
      known: map.known,
      route,
      depots: map.depots.map(({ cell }) => cell),
      graves: graves.flatMap(({ cell }) => cell ?? []),
      lost: isLost(view.sight),
    }),
    alt: sentences(reader, parts),
  };
}

function teamOf({ sight, theme }: TrailView): TrailScene['team'] {
  if (sight.vehicle.inventory.oxen === 0 && sight.phase !== 'muster') return null;
  const sprite = theme.file.animalSprite;
  return sprite ? { sprite } : 'ox';
}

export function scenePicture(view: TrailView, reader: Reader): Screen['picture'] {
  const { map, vehicle } = view.sight;
  const terrain = terrainAt(map, vehicle.cell);
  const looks = living(vehicle.party).flatMap(({ pokemon }) =>
    pokemon ? { sprite: pokemon.sprite, shiny: pokemon.shiny } : [],
  );
  return {
    of: pictureOf(drawTrailScene, { kind: 'trail-scene', terrain, team: teamOf(view), looks }),
    alt: themeText(view.theme, reader, `scene.${terrain}`, {
      terrain: themeText(view.theme, reader, `terrain.${terrain}`),
    }),
  };
}
