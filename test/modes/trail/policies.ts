// Simulated players. Each is given what the screen is drawn from, and nothing else: no dice, no hidden cells.
import { between, pick } from '../../../src/engine/dice.ts';
import { expectedHunt, patientOf } from '../../../src/modes/trail/rules/camp.ts';
import { daysOfFood, daysToWinter, foodPerDay, LAND, waysAhead } from '../../../src/modes/trail/rules/conditions.ts';
import { leastOf, sensibleLoad } from '../../../src/modes/trail/rules/depot.ts';
import { withCost } from '../../../src/modes/trail/rules/events.ts';
import { findAction } from '../../../src/modes/trail/rules/legal-moves.ts';
import { columnOf, distance, FINISH, locationAt, rowOf, WIDTH } from '../../../src/modes/trail/rules/map.ts';
import { living } from '../../../src/modes/trail/rules/party.ts';
import { crossingsAt } from '../../../src/modes/trail/rules/river.ts';

const lowest = (items, costOf) => items.reduce((best, item) => (costOf(item) < costOf(best) ? item : best));

/** What each unit of an effect is worth to a careful player, in days. */
const WORTH = {
  days: -1.3,
  money: 0.03,
  food: 0.025,
  oxen: 5,
  parts: 2,
  medicine: 2,
  hunting: 1,
  health: 0.5,
  everyone: 1.8,
  ill: -2.5,
  scout: 0.1,
};
const worthOf = (effect) => Object.entries(effect).reduce((sum, [key, amount]) => sum + WORTH[key] * amount, 0);

function expectedWorth(option) {
  const odds = option.risk?.chance ?? 0;
  return (1 - odds) * worthOf(withCost(option, option.effect)) + odds * worthOf(withCost(option, option.risk?.effect));
}

function bestAnswer(sight, theme, actions) {
  const { halt } = sight;
  if (halt.kind === 'wild') return actions[0];
  const options =
    halt.kind === 'river' ? crossingsAt(sight, halt.depth) : theme.events.find(({ id }) => id === halt.event).options;
  return lowest(actions, ({ choice }) => -expectedWorth(options[choice]));
}

const CELL_COST = Object.fromEntries(
  Object.entries(LAND).map(([name, { days, risk, strain }]) => [name[0], days + 4 * risk + 3 * strain]),
);

/** West or north, along the cheapest route that the map shows, leaning towards depots while there is money. */
function bestWay(sight) {
  const { map, vehicle } = sight;
  const shops = vehicle.inventory.money > 40 ? map.depots.map(({ cell }) => cell) : [];
  const [onward, width] = [[0], WIDTH];
  for (let cell = 1; cell < vehicle.cell; cell++) {
    const rest = Math.min(cell % width > 0 ? onward[cell - 1] : Infinity, onward[cell - width] ?? Infinity);
    onward.push(rest + (CELL_COST[map.known[cell]] ?? 9) - (shops.includes(cell) ? 4 : 0));
  }
  return lowest(
    waysAhead(sight).filter(({ cell }) => cell < vehicle.cell),
    ({ cell }) => onward[cell],
  );
}

/** Restocks, hunts, heals and rests when the screen says that it should, and hurries when winter is close. */
export function careful(sight, theme, actions) {
  const can = (kind, choice?) => findAction(actions, kind, choice);
  if (sight.phase === 'outfit') return can('load') ?? can('depart');
  if (sight.halt) return bestAnswer(sight, theme, actions);
  const { vehicle, map } = sight;
  const [way, party, left] = [bestWay(sight), living(vehicle.party), distance(vehicle.cell, FINISH)];
  const go = can('travel', way.direction);
  const health = party.reduce((sum, member) => sum + member.health, 0) / party.length;
  const [food, spare] = [daysOfFood(sight), daysToWinter(sight) - left * 7];
  const short = food < left * 6.5;
  const patient = patientOf(sight);
  if (can('load') && short && sensibleLoad(vehicle, locationAt(map, vehicle.cell).depot).cost >= 25) return can('load');
  if (can('treat') && (patient.ill || patient.health <= 3)) return can('treat');
  const goodHunting = expectedHunt(sight) / foodPerDay(sight) >= (food < way.days + 2 ? 5 : 10);
  if (can('hunt') && short && food < 22 && goodHunting) return can('hunt');
  if (can('rest') && health <= 4.5 && left > 1 && food >= 4 + way.days && spare > -left) return can('rest');
  if (sight.pace === 'steady' && spare < 0 && left <= 10) return can('pace', 'brisk');
  if (sight.rations === 'filling' && short && food < 20 && !can('hunt')) return can('rations', 'meagre');
  return go;
}

/** Buys the one-press load and makes for the finish. It never resupplies, rests or hunts, but does choose well at halts. */
export function straight(sight, theme, actions) {
  if (sight.phase === 'outfit') return findAction(actions, 'load') ?? findAction(actions, 'depart');
  if (sight.halt) return bestAnswer(sight, theme, actions);
  const { cell } = sight.vehicle;
  return findAction(actions, 'travel', columnOf(cell) > rowOf(cell) ? 'west' : 'north');
}

/** Any legal move. Giving up is made rare, or few games would get far. */
export function random(sight, _theme, actions, dice) {
  const first = pick(dice, actions);
  const action = first.kind === 'quit' && between(dice, 1, 20) > 1 ? pick(dice, actions) : first;
  if (!action.quantity) return action;
  const least = leastOf(locationAt(sight.map, sight.vehicle.cell).depot, action.kind, action.choice);
  return { ...action, quantity: between(dice, least, action.quantity) };
}
