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

const only = (legal: unknown, move: Move): Move[] => (legal ? [move] : []);

function depotMoves({ map, vehicle }: Sight): Move[] {
  const { depot } = locationAt(map, vehicle.cell);
  if (!depot) return [];
  const deals = (['buy', 'sell'] as const).flatMap((kind) =>
    GOODS.map((choice) => ({ kind, choice, quantity: mostOf(vehicle, depot, kind, choice) })),
  );
  return [
    ...only(sensibleLoad(vehicle, depot).cost > 0, { kind: 'load' }),
    ...deals.filter(({ quantity }) => quantity > 0),
  ];
}

function haltMoves(sight: Sight, theme: Theme, halt: Halt): Move[] {
  if (halt.kind === 'river')
    return CROSSINGS.flatMap((choice) => only(canCross(sight, halt.depth, choice), { kind: 'cross', choice }));
  if (halt.kind === 'wild')
    return [...halt.wild.choices.map((_, choice): Move => ({ kind: 'guess', choice })), { kind: 'pass' }];
  // A save may outlive the event that it stopped at.
  const event = theme.events.find(({ id }) => id === halt.event);
  return (
    event?.options.flatMap((option, choice) => only(isOpen(sight, option), { kind: 'answer', choice })) ?? [
      { kind: 'pass' },
    ]
  );
}

/** The one list behind the buttons, the check on every press, and the simulated players. */
export function legalMoves(sight: Sight, theme: Theme): Move[] {
  const { phase, halt, vehicle } = sight;
  if (phase === 'ended') return [];
  if (phase === 'muster') return PROFESSIONS.map((choice) => ({ kind: 'profession', choice }));
  if (phase === 'outfit') return [...depotMoves(sight), { kind: 'depart' }];
  if (halt) return haltMoves(sight, theme, halt);
  return [
    ...DIRECTIONS.flatMap((choice) => only(neighbour(vehicle.cell, choice) !== undefined, { kind: 'travel', choice })),
    ...only(needsRest(sight), { kind: 'rest' }),
    ...only(vehicle.inventory.hunting > 0 && roomFor(vehicle, 'food') > 0 && expectedHunt(sight) > 0, { kind: 'hunt' }),
    ...only(vehicle.inventory.medicine > 0 && patientOf(sight), { kind: 'treat' }),
    ...PACES.map((choice): Move => ({ kind: 'pace', choice })),
    ...RATIONS.map((choice): Move => ({ kind: 'rations', choice })),
    ...depotMoves(sight),
    { kind: 'quit' },
  ];
}

export function findMove(moves: readonly Move[], kind: string, choice: string | number = ''): Move | undefined {
  return moves.find((move) => move.kind === kind && String(move.choice ?? '') === String(choice));
}
