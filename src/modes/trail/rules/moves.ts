import { hunt, rest, treat } from './camp.ts';
import { WINTER, wayTo } from './conditions.ts';
import { type Deal, sensibleLoad, trade } from './depot.ts';
import { settleEvent } from './events.ts';
import type { Expedition, Fate, Sight } from './expedition.ts';
import { GOODS, type Good } from './goods.ts';
import { findAction, legalActions, type TrailAction } from './legal-moves.ts';
import { type Luck, luckOf } from './luck.ts';
import { CELLS, FINISH, locationAt, reveal } from './map.ts';
import { depart, takeProfession } from './muster.ts';
import { anybodyAlive } from './party.ts';
import { settleVotes } from './poll.ts';
import type { TrailRefusal } from './refusals.ts';
import { cross } from './river.ts';
import type { Theme } from './theme.ts';
import { hasReachedNewPlace, rollEncounter, travel } from './travel.ts';

function buyLoad({ map, vehicle, news }: Sight): void {
  const { depot } = locationAt(map, vehicle.cell);
  if (!depot) return;
  const { goods, cost } = sensibleLoad(vehicle, depot);
  for (const good of GOODS) {
    if (goods[good]) trade(vehicle, depot, 'buy', good, goods[good]);
  }
  news.push({ kind: 'traded', goods, money: -cost });
}

/** Carries out a legal move, short of whatever a journey then meets. Real moves and forecasts both run this. */
export function applyAction(sight: Sight, theme: Theme, action: TrailAction, luck: Luck): void {
  const { halt } = sight;
  sight.halt = null;
  sight.news = [];
  switch (action.kind) {
    case 'profession':
      takeProfession(sight, action.choice);
      break;
    case 'load':
      buyLoad(sight);
      break;
    case 'depart':
      depart(sight);
      break;
    case 'pace':
      sight.pace = action.choice;
      break;
    case 'rations':
      sight.rations = action.choice;
      break;
    case 'travel':
      travel(sight, action.choice, luck);
      break;
    case 'rest':
      rest(sight);
      break;
    case 'hunt':
      hunt(sight, luck);
      break;
    case 'treat':
      treat(sight);
      break;
    case 'cross':
      if (halt?.kind === 'river') cross(sight, halt.depth, action.choice, luck);
      break;
    case 'answer': {
      if (halt?.kind !== 'event') break;
      const event = theme.events.find(({ id }) => id === halt.event);
      if (event) settleEvent(sight, { event, option: action.choice, member: halt.member }, luck);
    }
  }
}

function fateOf({ vehicle }: Expedition, action: TrailAction): Fate | undefined {
  if (action.kind === 'quit') return 'gave-up';
  if (!anybodyAlive(vehicle.party)) return 'perished';
  if (vehicle.cell === FINISH) return 'arrived';
  return vehicle.days >= WINTER ? 'winter' : undefined;
}

function end(expedition: Expedition, fate: Fate): void {
  expedition.phase = 'ended';
  expedition.halt = null;
  expedition.ending = { fate, formerBest: 0, candy: [], coins: null, shares: [], epitaph: null };
  expedition.vehicle.state = 'resting';
  if (fate === 'arrived') reveal(expedition.map, FINISH, CELLS.length);
}

/** Outdates the controls that have been drawn so far, and the text kept from a refused form. */
export function advanceStep(expedition: Expedition): void {
  expedition.step++;
  expedition.draft = null;
}

function makeTrade(expedition: Expedition, deal: Deal, good: Good, quantity: number): TrailRefusal | undefined {
  const { vehicle, map, phase, halt } = expedition;
  const { depot } = locationAt(map, vehicle.cell);
  if (!depot || halt || phase === 'muster' || phase === 'ended') return { refused: 'not-now' };
  const moneyBefore = vehicle.inventory.money;
  const refusal = trade(vehicle, depot, deal, good, quantity);
  if (refusal) return refusal;
  const goods = { [good]: deal === 'buy' ? quantity : -quantity };
  expedition.news = [{ kind: 'traded', goods, money: vehicle.inventory.money - moneyBefore }];
  advanceStep(expedition);
  return undefined;
}

/** Makes a move, or refuses it and changes nothing. Of a guess it only ends the halt: the caller scores it. */
export function takeAction(expedition: Expedition, theme: Theme, action: TrailAction): TrailRefusal | undefined {
  if (action.kind === 'buy' || action.kind === 'sell')
    return makeTrade(expedition, action.kind, action.choice, action.quantity);
  if (!findAction(legalActions(expedition, theme), action.kind, action.choice)) return { refused: 'not-now' };
  const way = action.kind === 'travel' ? wayTo(expedition, action.choice) : undefined;
  advanceStep(expedition);
  settleVotes(expedition, action);
  applyAction(expedition, theme, action, luckOf(expedition.dice));
  if (way && hasReachedNewPlace(expedition)) rollEncounter(expedition, theme, way);
  const fate = fateOf(expedition, action);
  if (fate) end(expedition, fate);
  return undefined;
}
