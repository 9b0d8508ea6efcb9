import { hunt, rest, treat } from './camp.ts';
import { WINTER, wayTo } from './conditions.ts';
import { sensibleLoad, trade } from './depot.ts';
import { settleEvent } from './events.ts';
import type { Expedition, Fate } from './expedition.ts';
import { GOODS } from './goods.ts';
import { findMove, legalMoves, type Move } from './legal-moves.ts';
import { CELLS, type Depot, FINISH, locationAt, reveal } from './map.ts';
import { depart, takeProfession } from './muster.ts';
import { anybodyAlive, living } from './party.ts';
import { isAlive } from './person.ts';
import type { TrailRefusal } from './refusals.ts';
import { cross } from './river.ts';
import type { Theme } from './theme.ts';
import { travel } from './travel.ts';

function buyLoad({ vehicle, news }: Expedition, depot: Depot): void {
  const { goods, cost } = sensibleLoad(vehicle, depot);
  for (const good of GOODS) if (goods[good]) trade(vehicle, depot, 'buy', good, goods[good]);
  news.push({ kind: 'traded', goods, money: -cost });
}

function perform(expedition: Expedition, theme: Theme, move: Move, depot: Depot | undefined): void {
  const { halt } = expedition;
  expedition.halt = null;
  if (move.kind === 'profession') takeProfession(expedition, move.choice);
  else if (move.kind === 'depart') depart(expedition);
  else if (move.kind === 'pace') expedition.pace = move.choice;
  else if (move.kind === 'rations') expedition.rations = move.choice;
  else if (move.kind === 'rest') rest(expedition);
  else if (move.kind === 'hunt') hunt(expedition);
  else if (move.kind === 'treat') treat(expedition);
  else if (move.kind === 'load' && depot) buyLoad(expedition, depot);
  else if (move.kind === 'cross' && halt?.kind === 'river') cross(expedition, halt.depth, move.choice);
  else if (move.kind === 'travel') {
    const way = wayTo(expedition, move.choice);
    if (way) travel(expedition, theme, way);
  } else if (move.kind === 'answer' && halt?.kind === 'event') {
    const event = theme.events.find(({ id }) => id === halt.event);
    if (event) settleEvent(expedition, event, move.choice, halt.member);
  }
}

function fateOf({ vehicle }: Expedition, move: Move): Fate | undefined {
  if (move.kind === 'quit') return 'gave-up';
  if (!anybodyAlive(vehicle.party)) return 'perished';
  if (vehicle.cell === FINISH) return 'arrived';
  return vehicle.days >= WINTER ? 'winter' : undefined;
}

function end(expedition: Expedition, fate: Fate): void {
  expedition.phase = 'ended';
  expedition.halt = null;
  expedition.ending = { fate, formerBest: 0, candy: [], epitaph: null };
  expedition.vehicle.state = 'resting';
  if (fate === 'arrived') reveal(expedition.map, FINISH, CELLS.length);
}

/** Makes a move, or refuses it and changes nothing. Of a guess it only ends the halt: the caller scores it. */
export function makeMove(expedition: Expedition, theme: Theme, move: Move): TrailRefusal | undefined {
  const { vehicle, map, phase } = expedition;
  const { depot } = locationAt(map, vehicle.cell);
  if (move.kind === 'buy' || move.kind === 'sell') {
    if (!depot || expedition.halt || phase === 'muster' || phase === 'ended') return { refused: 'not-now' };
    const before = vehicle.inventory.money;
    const refusal = trade(vehicle, depot, move.kind, move.choice, move.quantity);
    if (refusal) return refusal;
    const goods = { [move.choice]: move.kind === 'buy' ? move.quantity : -move.quantity };
    expedition.news = [{ kind: 'traded', goods, money: vehicle.inventory.money - before }];
    expedition.step++;
    return undefined;
  }
  if (!findMove(legalMoves(expedition, theme), move.kind, move.choice)) return { refused: 'not-now' };
  const wereAlive = living(vehicle.party);
  expedition.news = [];
  expedition.step++;
  perform(expedition, theme, move, depot);
  for (const member of wereAlive) {
    if (!isAlive(member)) expedition.news.push({ kind: 'fell', member: vehicle.party.indexOf(member) });
  }
  const fate = fateOf(expedition, move);
  if (fate) end(expedition, fate);
  return undefined;
}
