import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../src/engine/dice.ts';
import { leastOf, mostOf, priceOf, sensibleLoad, trade, unitPrice } from '../../../src/modes/trail/rules/depot.ts';
import { GOODS } from '../../../src/modes/trail/rules/goods.ts';
import { addMoney, newInventory, spendMoney } from '../../../src/modes/trail/rules/inventory.ts';
import {
  CELLS,
  DIRECTIONS,
  distance,
  FINISH,
  isKnown,
  locationAt,
  neighbour,
  rowOf,
  START,
  TERRAINS,
  terrainAt,
} from '../../../src/modes/trail/rules/map.ts';
import { newMap, QUICKEST, quickestCrossing } from '../../../src/modes/trail/rules/map-maker.ts';
import {
  addLeader,
  addMember,
  anybodyAlive,
  countAlive,
  memberAt,
  randomMember,
  sizeOf,
  starve,
} from '../../../src/modes/trail/rules/party.ts';
import { changeHealth, isAlive, newPerson } from '../../../src/modes/trail/rules/person.ts';
import { newVehicle } from '../../../src/modes/trail/rules/vehicle.ts';
import { partyStatus } from '../../../src/modes/trail/screens/status.ts';
import { themeOf, themes } from '../../support/content.ts';
import { reader } from './screens.ts';

const oregon = themeOf('oregon');
const seeded = { seed: 1848 };

describe('a party', () => {
  test('has one leader, who comes first, and grows to ten', () => {
    const party = [];
    expect(addMember(party, newPerson('Bo'))).toEqual({ refused: 'needs-a-leader' });
    expect(addLeader(party, newPerson('Ada'))).toBeUndefined();
    expect(addLeader(party, newPerson('Eve'))).toEqual({ refused: 'has-a-leader' });
    for (let place = 1; place < 10; place++) expect(addMember(party, newPerson(`No. ${place}`))).toBeUndefined();
    expect(addMember(party, newPerson('Late'))).toEqual({ refused: 'party-full' });
    expect([sizeOf(party), memberAt(party, 0).name, memberAt(party, 9).name]).toEqual([10, 'Ada', 'No. 9']);
    for (const position of [-1, 10, 0.5, Number.NaN])
      expect(memberAt(party, position)).toEqual({ refused: 'no-such-member' });
  });

  test('starves by a fixed amount, and picks only among the living', () => {
    const [party, dice] = [[newPerson('Ada'), { ...newPerson('Bo'), health: 2 }, newPerson('Cy')], seededDice(1)];
    starve(party);
    expect([party.map(({ health }) => health), countAlive(party), anybodyAlive(party)]).toEqual([[7, 0, 7], 2, true]);
    expect(new Set(Array.from({ length: 50 }, () => randomMember(dice, party).name))).toEqual(new Set(['Ada', 'Cy']));
    for (let action = 0; action < 3; action++) starve(party);
    expect([anybodyAlive(party), randomMember(dice, party)]).toEqual([false, undefined]);
  });

  test('keeps health within range, and the dead dead', () => {
    const ada = newPerson('Ada');
    changeHealth(ada, 5);
    expect(ada.health).toBe(10);
    changeHealth(ada, -99);
    changeHealth(ada, 5);
    expect([ada.health, isAlive(ada)]).toEqual([0, false]);
  });

  test('has a status line each, marking the dead and the fainted', () => {
    const eevee = newPerson('Eevee', {
      pokemon: { number: 133, name: 'Eevee', types: [], sprite: null, shiny: false },
    });
    const party = [newPerson('Ada'), { ...newPerson('Bo'), health: 0 }, { ...eevee, health: 0 }];
    expect(partyStatus({ sight: { vehicle: { party } }, theme: oregon }, reader).split('\n')).toEqual([
      '💚 Ada with health 10/10',
      '💀 Bo with health 0/10 (dead)',
      '💫 Eevee with health 0/10 (fainted)',
    ]);
  });
});

describe('a vehicle', () => {
  test.each(themes)('of $id waits at the start with a party named from the theme', (theme) => {
    expect(newVehicle(theme)).toMatchObject({ cell: START, miles: 0, days: 0, state: 'resting' });
    expect(newVehicle(theme).party).toHaveLength(5);
    expect(newVehicle(theme, 8).party.map(({ defaultName }) => defaultName)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    expect(newVehicle(theme, 99).party).toHaveLength(10);
  });

  test('never has less than no money', () => {
    const { inventory } = newVehicle(oregon);
    addMoney(inventory, 50);
    expect(spendMoney(inventory, 51)).toEqual({ refused: 'too-dear', cost: 51, money: 50 });
    expect([addMoney(inventory, -1), spendMoney(inventory, -1)]).toEqual(Array(2).fill({ refused: 'bad-quantity' }));
    expect([spendMoney(inventory, 50), inventory.money]).toEqual([undefined, 0]);
  });
});

describe('a depot', () => {
  const held = (most) =>
    fc.record({
      money: fc.nat(most * 100),
      food: fc.nat(1000),
      oxen: fc.nat(most),
      parts: fc.nat(4),
      medicine: fc.nat(most),
      hunting: fc.nat(10),
    });
  const depots = fc.record({ cell: fc.nat(START), name: fc.constant(0), inventory: held(6) });
  const vehicles = held(6).map((inventory) => ({ ...newVehicle(oregon), inventory }));

  test('takes exactly the quantities that it offers, conserves everything, and changes nothing in refusing', () => {
    const quantities = fc.oneof(fc.integer({ min: -2, max: 12 }), fc.nat(1200), fc.constantFrom(0.5, Number.NaN, 1e30));
    const deals = [fc.constantFrom('buy', 'sell'), fc.constantFrom(...GOODS), quantities];
    const property = fc.property(vehicles, depots, ...deals, (vehicle, depot, deal, good, quantity) => {
      const before = structuredClone([vehicle.inventory, depot.inventory]);
      const offered =
        Number.isInteger(quantity) &&
        quantity > 0 &&
        priceOf(depot, deal, good, quantity) > 0 &&
        quantity <= mostOf(vehicle, depot, deal, good);
      const refusal = trade(vehicle, depot, deal, good, quantity);
      expect(refusal === undefined).toBe(offered);
      if (refusal?.most >= leastOf(depot, deal, good)) expect(refusal.most).toBe(mostOf(vehicle, depot, deal, good));
      if (!offered) expect([vehicle.inventory, depot.inventory]).toEqual(before);
      else expect(vehicle.inventory[good] - before[0][good]).toBe(deal === 'buy' ? quantity : -quantity);
      for (const key of ['money', good]) {
        expect(vehicle.inventory[key] + depot.inventory[key]).toBe(before[0][key] + before[1][key]);
        expect(Math.min(vehicle.inventory[key], depot.inventory[key])).toBeGreaterThanOrEqual(0);
      }
    });
    fc.assert(property, { ...seeded, numRuns: 600 });
  });

  test('can always sell the load that it suggests, at the price that it quotes', () => {
    const property = fc.property(vehicles, depots, (vehicle, depot) => {
      const [{ goods, cost }, { money }] = [sensibleLoad(vehicle, depot), vehicle.inventory];
      for (const [good, quantity] of Object.entries(goods))
        expect(trade(vehicle, depot, 'buy', good, quantity)).toBeUndefined();
      expect(vehicle.inventory.money).toBe(money - cost);
    });
    fc.assert(property, seeded);
  });

  test.each(GOODS)('charges more for %s farther out, but never pays more than the start charged', (good) => {
    const [near, middle, far] = [START, 42, FINISH].map((cell) => ({ cell, name: 0, inventory: newInventory() }));
    expect(unitPrice(middle, 'buy', good)).toBeGreaterThan(unitPrice(near, 'buy', good));
    expect(unitPrice(far, 'buy', good)).toBeGreaterThan(unitPrice(middle, 'buy', good));
    expect(priceOf(far, 'sell', good, 7)).toBeLessThanOrEqual(priceOf(near, 'buy', good, 7));
  });
});

describe('a map', () => {
  const maps = Array.from({ length: 200 }, (_, seed) => newMap(seededDice(seed)));

  test('is 12 by 8, new each time, and quick enough to cross', () => {
    expect(new Set(maps.map(({ terrain }) => terrain)).size).toBe(maps.length);
    for (const map of maps) {
      expect(map.terrain).toHaveLength(96);
      expect(quickestCrossing(CELLS.map((cell) => terrainAt(map, cell)))).toBeLessThanOrEqual(QUICKEST.most);
    }
    expect(DIRECTIONS.map((direction) => neighbour(START, direction))).toEqual([94, 83, undefined, undefined]);
    expect(DIRECTIONS.map((direction) => neighbour(FINISH, direction))).toEqual([undefined, undefined, 12, 1]);
  });

  test('has about nine depots, one at the start, and shows only the start and the finish', () => {
    for (const map of maps) {
      expect([8, 9]).toContain(map.depots.length);
      expect(locationAt(map, START).depot).toBeDefined();
      expect(CELLS.filter((cell) => isKnown(map, cell))).toEqual(
        CELLS.filter((cell) => cell === FINISH || distance(cell, START) <= 2),
      );
    }
  });

  test('has regions of like land, and two unbroken rivers from edge to edge', () => {
    for (const map of maps) {
      const alike = (cell) =>
        DIRECTIONS.filter((way) => map.terrain[neighbour(cell, way)] === map.terrain[cell]).length;
      expect(CELLS.filter((cell) => alike(cell) > 0).length).toBeGreaterThan(82);
      const river = CELLS.filter((cell) => terrainAt(map, cell) === 'river');
      expect(river.map(alike)).toEqual(river.map((cell) => ([0, 7].includes(rowOf(cell)) ? 1 : 2)));
      expect(river.filter((cell) => rowOf(cell) === 0)).toHaveLength(2);
    }
    const complete = maps.filter(({ terrain }) => TERRAINS.every((name) => terrain.includes(name[0])));
    expect(complete.length).toBeGreaterThan(190);
  });
});
