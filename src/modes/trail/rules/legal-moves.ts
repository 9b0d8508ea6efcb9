import { expectedHunt, needsRest, patientOf } from './camp.ts';
import { type Deal, mostOf, sensibleLoad } from './depot.ts';
import { isOpen } from './events.ts';
import {
  CROSSINGS,
  type Crossing,
  type Halt,
  PACES,
  type Pace,
  PROFESSIONS,
  type Profession,
  RATIONS,
  type Rations,
  type Sight,
} from './expedition.ts';
import { GOODS, type Good } from './goods.ts';
import { DIRECTIONS, type Direction, locationAt, neighbour } from './map.ts';
import { canCross } from './river.ts';
import type { Theme } from './theme.ts';
import { roomFor } from './vehicle.ts';

export type Move =
  | { kind: 'profession'; choice: Profession }
  | { kind: 'travel'; choice: Direction }
  | { kind: 'pace'; choice: Pace }
  | { kind: 'rations'; choice: Rations }
  | { kind: 'cross'; choice: Crossing }
  | { kind: 'answer' | 'guess'; choice: number }
  /** In the list of legal moves, `quantity` is the most that can be traded. */
  | { kind: Deal; choice: Good; quantity: number }
  | { kind: 'load' | 'depart' | 'rest' | 'hunt' | 'treat' | 'pass' | 'quit'; choice?: undefined };

function depotMoves({ map, vehicle }: Sight): Move[] {
  const { depot } = locationAt(map, vehicle.cell);
  if (!depot) return [];
  const deals = (['buy', 'sell'] as const).flatMap((kind) =>
    GOODS.map((choice) => ({ kind, choice, quantity: mostOf(vehicle, depot, kind, choice) })),
  );
  const moves: Move[] = deals.filter(({ quantity }) => quantity > 0);
  if (sensibleLoad(vehicle, depot).cost > 0) moves.unshift({ kind: 'load' });
  return moves;
}

function haltMoves(sight: Sight, theme: Theme, halt: Halt): Move[] {
  if (halt.kind === 'river') {
    return CROSSINGS.filter((by) => canCross(sight, halt.depth, by)).map((choice) => ({ kind: 'cross', choice }));
  }
  if (halt.kind === 'wild') {
    return [...halt.wild.choices.map((_, choice): Move => ({ kind: 'guess', choice })), { kind: 'pass' }];
  }
  const event = theme.events.find(({ id }) => id === halt.event);
  // The event that a save stopped at may since have been removed.
  if (!event) return [{ kind: 'pass' }];
  return event.options.flatMap((option, choice) => (isOpen(sight, option) ? { kind: 'answer', choice } : []));
}

function campMoves(sight: Sight): Move[] {
  const { vehicle } = sight;
  const moves: Move[] = [];
  if (needsRest(sight)) moves.push({ kind: 'rest' });
  const canHunt = vehicle.inventory.hunting > 0 && roomFor(vehicle, 'food') > 0;
  if (canHunt && expectedHunt(sight) > 0) moves.push({ kind: 'hunt' });
  if (vehicle.inventory.medicine > 0 && patientOf(sight)) moves.push({ kind: 'treat' });
  return moves;
}

/** The one list behind the buttons, the check on every press, and the simulated players. */
export function legalMoves(sight: Sight, theme: Theme): Move[] {
  const { phase, halt, vehicle } = sight;
  if (phase === 'ended') return [];
  if (phase === 'muster') return PROFESSIONS.map((choice) => ({ kind: 'profession', choice }));
  if (phase === 'outfit') return [...depotMoves(sight), { kind: 'depart' }];
  if (halt) return haltMoves(sight, theme, halt);
  const directions = DIRECTIONS.filter((direction) => neighbour(vehicle.cell, direction) !== undefined);
  return [
    ...directions.map((choice): Move => ({ kind: 'travel', choice })),
    ...campMoves(sight),
    ...PACES.map((choice): Move => ({ kind: 'pace', choice })),
    ...RATIONS.map((choice): Move => ({ kind: 'rations', choice })),
    ...depotMoves(sight),
    { kind: 'quit' },
  ];
}

export function findMove(moves: readonly Move[], kind: string, choice: string | number = ''): Move | undefined {
  return moves.find((move) => move.kind === kind && String(move.choice ?? '') === String(choice));
}
