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

export type TrailAction =
  | { kind: 'profession'; choice: Profession }
  | { kind: 'travel'; choice: Direction }
  | { kind: 'pace'; choice: Pace }
  | { kind: 'rations'; choice: Rations }
  | { kind: 'cross'; choice: Crossing }
  | { kind: 'answer' | 'guess'; choice: number }
  /** In the list of legal moves, `quantity` is the most that can be traded. */
  | { kind: Deal; choice: Good; quantity: number }
  | { kind: 'load' | 'depart' | 'rest' | 'hunt' | 'treat' | 'pass' | 'quit'; choice?: undefined };

function depotActions({ map, vehicle }: Sight): TrailAction[] {
  const { depot } = locationAt(map, vehicle.cell);
  if (!depot) return [];
  const deals = (['buy', 'sell'] as const).flatMap((kind) =>
    GOODS.map((choice) => ({ kind, choice, quantity: mostOf(vehicle, depot, kind, choice) })),
  );
  const actions: TrailAction[] = deals.filter(({ quantity }) => quantity > 0);
  if (sensibleLoad(vehicle, depot).cost > 0) actions.unshift({ kind: 'load' });
  return actions;
}

function haltActions(sight: Sight, theme: Theme, halt: Halt): TrailAction[] {
  if (halt.kind === 'river') {
    return CROSSINGS.filter((by) => canCross(sight, halt.depth, by)).map((choice) => ({ kind: 'cross', choice }));
  }
  if (halt.kind === 'wild') {
    return [...halt.wild.choices.map((_, choice): TrailAction => ({ kind: 'guess', choice })), { kind: 'pass' }];
  }
  const event = theme.events.find(({ id }) => id === halt.event);
  // The event that a save stopped at may since have been removed.
  if (!event) return [{ kind: 'pass' }];
  return event.options.flatMap((option, choice) => (isOpen(sight, option) ? { kind: 'answer', choice } : []));
}

function campActions(sight: Sight): TrailAction[] {
  const { vehicle } = sight;
  const actions: TrailAction[] = [];
  if (needsRest(sight)) actions.push({ kind: 'rest' });
  const canHunt = vehicle.inventory.hunting > 0 && roomFor(vehicle, 'food') > 0;
  if (canHunt && expectedHunt(sight) > 0) actions.push({ kind: 'hunt' });
  if (vehicle.inventory.medicine > 0 && patientOf(sight)) actions.push({ kind: 'treat' });
  return actions;
}

/** The one list behind the buttons, the check on every press, and the simulated players. */
export function legalActions(sight: Sight, theme: Theme): TrailAction[] {
  const { phase, halt, vehicle } = sight;
  if (phase === 'ended') return [];
  if (phase === 'muster') return PROFESSIONS.map((choice) => ({ kind: 'profession', choice }));
  if (phase === 'outfit') return [...depotActions(sight), { kind: 'depart' }];
  if (halt) return haltActions(sight, theme, halt);
  const directions = DIRECTIONS.filter((direction) => neighbour(vehicle.cell, direction) !== undefined);
  return [
    ...directions.map((choice): TrailAction => ({ kind: 'travel', choice })),
    ...campActions(sight),
    ...PACES.map((choice): TrailAction => ({ kind: 'pace', choice })),
    ...RATIONS.map((choice): TrailAction => ({ kind: 'rations', choice })),
    ...depotActions(sight),
    { kind: 'quit' },
  ];
}

export function findAction(
  actions: readonly TrailAction[],
  kind: string,
  choice: string | number = '',
): TrailAction | undefined {
  return actions.find((action) => action.kind === kind && String(action.choice ?? '') === String(choice));
}
