import { GOODS, type Good } from './goods.ts';
import { addMoney, spendMoney } from './inventory.ts';
import { type Depot, progressAt, SHORTEST_ROUTE } from './map.ts';
import { countAlive, USUAL_PARTY } from './party.ts';
import type { TrailRefusal } from './refusals.ts';
import { roomFor, type Vehicle } from './vehicle.ts';

/** In cents, at the start. */
export const BASE_PRICE: Record<Good, number> = { food: 30, oxen: 3000, parts: 3000, medicine: 3000, hunting: 400 };

export type Deal = 'buy' | 'sell';

/** In cents. Prices double on the way to the finish and depots pay half, so carrying goods west never makes a profit. */
export function unitPrice({ cell }: Depot, deal: Deal, good: Good): number {
  const price = BASE_PRICE[good] * (1 + progressAt(cell) / SHORTEST_ROUTE) * (deal === 'buy' ? 1 : 0.5);
  return good === 'food' ? Math.round(price) : Math.round(price / 100) * 100;
}

/** In whole dollars, rounded the depot's way. */
export function priceOf(depot: Depot, deal: Deal, good: Good, quantity: number): number {
  const dollars = (unitPrice(depot, deal, good) * quantity) / 100;
  return deal === 'buy' ? Math.ceil(dollars) : Math.floor(dollars);
}

type Limit = Extract<TrailRefusal, { good: Good }>;

/** The limit that allows the least, as the refusal for going over it. */
function tightestLimit(vehicle: Vehicle, depot: Depot, deal: Deal, good: Good): Limit {
  const affordable = (money: number): number => Math.floor((money * 100) / unitPrice(depot, deal, good));
  const limits: Limit[] =
    deal === 'buy'
      ? [
          { refused: 'out-of-stock', good, most: depot.inventory[good] },
          { refused: 'overloaded', good, most: roomFor(vehicle, good) },
          { refused: 'cannot-afford', good, most: affordable(vehicle.inventory.money) },
        ]
      : [
          { refused: 'not-carried', good, most: vehicle.inventory[good] },
          { refused: 'depot-cannot-pay', good, most: affordable(depot.inventory.money) },
        ];
  return limits.reduce((tightest, limit) => (limit.most < tightest.most ? limit : tightest));
}

/** The smallest quantity that would not be refused. A sale must come to a dollar. */
export function leastOf(depot: Depot, deal: Deal, good: Good): number {
  return deal === 'buy' ? 1 : Math.ceil(100 / unitPrice(depot, deal, good));
}

/** The largest quantity that would not be refused, or 0 if any would be. */
export function mostOf(vehicle: Vehicle, depot: Depot, deal: Deal, good: Good): number {
  const { most } = tightestLimit(vehicle, depot, deal, good);
  return most < leastOf(depot, deal, good) ? 0 : most;
}

export function trade(
  vehicle: Vehicle,
  depot: Depot,
  deal: Deal,
  good: Good,
  quantity: number,
): TrailRefusal | undefined {
  if (!Number.isInteger(quantity) || quantity < 1) return { refused: 'bad-quantity' };
  const [seller, buyer] = deal === 'buy' ? [depot.inventory, vehicle.inventory] : [vehicle.inventory, depot.inventory];
  const limit = tightestLimit(vehicle, depot, deal, good);
  if (quantity > limit.most) return limit;
  const least = leastOf(depot, deal, good);
  if (quantity < least) return { refused: 'worth-nothing', least };
  const price = priceOf(depot, deal, good, quantity);
  const refusal = spendMoney(buyer, price);
  if (refusal) return refusal;
  addMoney(seller, price);
  seller[good] -= quantity;
  buyer[good] += quantity;
  return undefined;
}

/** What to hold, most needed first, so that little money buys a little of everything. Food is per member. */
const WANTS: [Good, number][] = [
  ['food', 40],
  ['oxen', 4],
  ['hunting', 8],
  ['food', 100],
  ['parts', 1],
  ['medicine', 1],
  ['food', 140],
  ['parts', 2],
  ['medicine', 3],
  ['food', 180],
];

export interface Load {
  goods: Partial<Record<Good, number>>;
  cost: number;
}

/** The one-press purchase: it tops the vehicle up as far as money and stock allow. */
export function sensibleLoad(vehicle: Vehicle, depot: Depot): Load {
  const goods: Load['goods'] = {};
  // At the start, members past the usual five have yet to bring their own food.
  const eaters = vehicle.miles === 0 ? USUAL_PARTY : countAlive(vehicle.party);
  const costOf = (list: readonly Good[]): number =>
    list.reduce((sum, good) => sum + priceOf(depot, 'buy', good, goods[good] ?? 0), 0);
  for (const [good, wanted] of WANTS) {
    const money = vehicle.inventory.money - costOf(GOODS.filter((other) => other !== good));
    const most = mostOf({ ...vehicle, inventory: { ...vehicle.inventory, money } }, depot, 'buy', good);
    const quantity = Math.min(most, wanted * (good === 'food' ? eaters : 1) - vehicle.inventory[good]);
    if (quantity > 0) goods[good] = quantity;
  }
  return { goods, cost: costOf(GOODS) };
}
