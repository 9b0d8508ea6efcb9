import { columnOf, distance, FINISH, rowOf, terrainAt } from '../../engine/trail/map.ts';
import { isAlive } from '../../engine/trail/person.ts';
import { isLost } from '../../engine/trail/score.ts';
import { counted } from '../legacy.ts';
import type { Screen } from '../screen.ts';
import { depotName, type Telling } from './words.ts';

function bearing(from: number, to: number): string {
  const [across, down] = [columnOf(to) - columnOf(from), rowOf(to) - rowOf(from)];
  const legs = [
    across && `${Math.abs(across)} ${across < 0 ? 'west' : 'east'}`,
    down && `${Math.abs(down)} ${down < 0 ? 'north' : 'south'}`,
  ];
  return legs.filter(Boolean).join(' and ') || 'here';
}

/** The alt text gives what the picture is consulted for: where the finish and the nearest depots lie. */
export function mapPicture({ sight, theme }: Telling): Screen['picture'] {
  const { map, route, graves, vehicle } = sight;
  const nearest = map.depots.toSorted((a, b) => distance(a.cell, vehicle.cell) - distance(b.cell, vehicle.cell));
  const depots = nearest
    .slice(0, 3)
    .map((depot) => `${depotName(theme, depot)} is ${bearing(vehicle.cell, depot.cell)}.`);
  return {
    of: {
      kind: 'trail-map',
      known: map.known,
      route,
      depots: map.depots.map(({ cell }) => cell),
      graves: graves.flatMap(({ cell }) => cell ?? []),
      lost: isLost(sight),
    },
    alt: `A map of your route of ${counted(route.length - 1, 'move')}. ${theme.finish} is ${bearing(vehicle.cell, FINISH)}. ${depots.join(' ')}`,
  };
}

export function scenePicture({ sight, theme }: Telling): Screen['picture'] {
  const { party, cell, type, inventory } = sight.vehicle;
  const terrain = terrainAt(sight.map, cell);
  const looks = party
    .filter(isAlive)
    .flatMap(({ pokemon }) => (pokemon ? { sprite: pokemon.sprite, shiny: pokemon.shiny } : []));
  const team = inventory.oxen === 0 && sight.phase !== 'muster' ? null : theme.pokemon ? 'tauros' : 'ox';
  return {
    of: { kind: 'trail-scene', terrain, team, looks },
    alt: `Your ${type}. Around it: ${theme.terrains[terrain].toLowerCase()}.`,
  };
}
