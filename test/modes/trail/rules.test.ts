import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../src/engine/dice.ts';
import { expectedHunt, restHeals } from '../../../src/modes/trail/rules/camp.ts';
import { daysOfFood, WINTER, wayTo } from '../../../src/modes/trail/rules/conditions.ts';
import { sightOf } from '../../../src/modes/trail/rules/expedition.ts';
import { newInventory } from '../../../src/modes/trail/rules/inventory.ts';
import { legalActions } from '../../../src/modes/trail/rules/legal-moves.ts';
import { isKnown, START, TERRAINS } from '../../../src/modes/trail/rules/map.ts';
import { takeAction } from '../../../src/modes/trail/rules/moves.ts';
import { newExpedition } from '../../../src/modes/trail/rules/muster.ts';
import { perksOf } from '../../../src/modes/trail/rules/perks.ts';
import { newPerson } from '../../../src/modes/trail/rules/person.ts';
import { crossingsAt } from '../../../src/modes/trail/rules/river.ts';
import { scoreOf } from '../../../src/modes/trail/rules/score.ts';
import { SEASONS } from '../../../src/modes/trail/rules/theme.ts';
import { HABITAT, suitedTo } from '../../../src/modes/trail/rules/wildlife.ts';
import { eventSchema } from '../../../src/modes/trail/theme-file.ts';
import { bundledCatalog, themeOf, themes } from '../../support/content.ts';

const uneventful = { ...themeOf('oregon'), events: [] };
const companion = (...types) =>
  newPerson('Pal', { pokemon: { number: 1, name: 'Pal', types, sprite: null, shiny: false } });

/** A party on the road, on a map that is all of one terrain but for the start. */
function onTheRoad({ land = 'p', held = {}, type, seed = 1, theme = uneventful } = {}) {
  const game = newExpedition('id', seededDice(seed), theme, 'Ada');
  game.phase = 'trail';
  game.map.terrain = `${land.repeat(START)}p`;
  game.map.depots.length = 1;
  game.vehicle.inventory = newInventory({ money: 100, food: 600, oxen: 4, ...held });
  if (type) game.vehicle.party[4] = companion(type);
  const action = (kind, choice?) => takeAction(game, theme, { kind, choice });
  const choices = (kind) => legalActions(game, theme).flatMap((one) => (one.kind === kind ? [one.choice] : []));
  return { game, vehicle: game.vehicle, action, choices };
}

describe('a turn', () => {
  test('moves, reveals, takes time and food, and never leaves the map', () => {
    const { game, vehicle, action } = onTheRoad();
    const before = structuredClone(game);
    expect([action('travel', 'east'), action('travel', 'south')]).toEqual(Array(2).fill({ refused: 'not-now' }));
    expect(game).toEqual(before);
    action('travel', 'west');
    expect(vehicle).toMatchObject({ cell: 94, days: 5, miles: 110, state: 'moving', inventory: { food: 525 } });
    expect([game.route, game.step, isKnown(game.map, 92), isKnown(game.map, 91)]).toEqual([[95, 94], 1, true, false]);
    expect(sightOf(game).map.terrain[91]).toBe('?');
    expect(sightOf(game)).not.toHaveProperty('dice');
  });

  test('without oxen, money or food is slow and hungry, but possible', () => {
    const { game, vehicle, action } = onTheRoad({ held: { money: 0, food: 0, oxen: 0 } });
    action('travel', 'north');
    expect(vehicle.days).toBe(9);
    expect(Math.max(...vehicle.party.map(({ health }) => health))).toBe(7);
    while (!game.ending) action('travel', 'north');
    expect([game.ending.fate, legalActions(game, uneventful)]).toEqual(['perished', []]);
  });

  test.each([
    ['arrived', WINTER - 5, 0],
    ['winter', WINTER - 4, 1],
  ])('onto the finish ends as %s when it starts on day %i', (fate, days, cell) => {
    const { game, vehicle, action } = onTheRoad();
    Object.assign(vehicle, { cell: 1, days });
    action('travel', 'west');
    expect([game.ending.fate, vehicle.cell, vehicle.days]).toEqual([fate, cell, WINTER]);
  });

  test('trades health for time by pace, and for food by rations', () => {
    const { game, action } = onTheRoad();
    const steady = wayTo(game, 'west');
    action('pace', 'gruelling');
    const gruelling = wayTo(game, 'west');
    expect([steady.days, gruelling.days, gruelling.risk > steady.risk, gruelling.strain > steady.strain]).toEqual([
      5,
      3,
      true,
      true,
    ]);
    expect(daysOfFood(game)).toBe(40);
    action('rations', 'bare');
    expect([daysOfFood(game), wayTo(game, 'west').strain > gruelling.strain]).toEqual([120, true]);
  });
});

describe('in camp', () => {
  test('rest heals and cures the fed, and at a depot revives companions but not people', () => {
    const { vehicle, action } = onTheRoad({ type: 'Fire' });
    Object.assign(vehicle.party[0], { health: 2, ill: true });
    vehicle.party[3].health = vehicle.party[4].health = 0;
    vehicle.cell = 94;
    action('rest');
    expect([vehicle.party.map(({ health }) => health), vehicle.party[0].ill, vehicle.days]).toEqual([
      [5, 10, 10, 0, 0],
      false,
      4,
    ]);
    vehicle.cell = START;
    action('rest');
    expect(vehicle.party.map(({ health }) => health)).toEqual([10, 10, 10, 0, 5]);
    vehicle.inventory.food = 0;
    action('rest');
    expect(vehicle.party.map(({ health }) => health)).toEqual([7, 7, 7, 0, 2]);
  });

  test('medicine goes to the ill first, and a hunt uses up supplies and game', () => {
    const { game, vehicle, action } = onTheRoad({ held: { medicine: 1, hunting: 1, food: 0 } });
    vehicle.party[1].health = 1;
    Object.assign(vehicle.party[2], { health: 5, ill: true });
    action('treat');
    expect(vehicle.party[2]).toMatchObject({ health: 9, ill: false });
    action('hunt');
    expect([vehicle.inventory.food > 0, vehicle.days, expectedHunt(game)]).toEqual([true, 2, 135]);
    expect([action('treat'), action('hunt')]).toEqual(Array(2).fill({ refused: 'not-now' }));
  });
});

describe('a river', () => {
  test('halts the party once, and offers the ferry only to those who can pay', () => {
    const { game, vehicle, action, choices } = onTheRoad({ land: 'r', held: { money: 21 } });
    action('travel', 'west');
    expect([choices('cross'), choices('travel')]).toEqual([['ford', 'float'], []]);
    vehicle.inventory.money = 22;
    action('cross', 'ferry');
    expect([vehicle.inventory.money, vehicle.days]).toEqual([0, 9]);
    action('travel', 'north');
    expect(game.halt).toBeNull();
  });

  test('swamps a ford about as often as the screen says', () => {
    const swamped = Array.from({ length: 300 }, (_, seed) => {
      const { game, action } = onTheRoad({ seed });
      game.halt = { kind: 'river', depth: 3 };
      action('cross', 'ford');
      return game.vehicle.inventory.oxen === 3;
    });
    expect(swamped.filter(Boolean).length / 300).toBeCloseTo(crossingsAt(onTheRoad().game, 3).ford.risk.chance, 1);
  });
});

describe('companions', () => {
  test('of every type help in some way', () => {
    const types = [...new Set(bundledCatalog.all.flatMap((species) => species.types))];
    expect(types.filter((type) => perksOf(companion(type)).length === 0)).toEqual([]);
    expect(types.toSorted()).toEqual(Object.values(HABITAT).flat().toSorted());
  });

  test('change the way ahead, until they faint', () => {
    const way = (land, type?) => wayTo(onTheRoad({ land, type }).game, 'west');
    expect([way('m').weather, way('m', 'Fire').weather, way('d').weather, way('d', 'Ice').weather]).toEqual([
      'cold',
      null,
      'heat',
      null,
    ]);
    expect([way('m').days, way('m', 'Rock').days, way('m', 'Psychic').risk]).toEqual([9, 7, 0.4]);
    expect(expectedHunt(onTheRoad({ type: 'Grass' }).game)).toBeGreaterThan(expectedHunt(onTheRoad().game));
    expect(restHeals(onTheRoad({ type: 'Fairy' }).game)).toBe(restHeals(onTheRoad().game) + 1);
    const { vehicle, action, choices } = onTheRoad({ land: 'r', type: 'Water' });
    action('travel', 'west');
    expect(choices('cross')).toContain('swim');
    vehicle.party[4].health = 0;
    expect(choices('cross')).not.toContain('swim');
  });

  test('meet wild Pokémon that suit the land, or any when none does', () => {
    expect(suitedTo('river', bundledCatalog.all).every(({ types }) => types.includes('Water'))).toBe(true);
    const typeless = bundledCatalog.all.slice(0, 3).map((species) => ({ ...species, types: [] }));
    expect(suitedTo('river', typeless)).toEqual(typeless);
  });
});

describe.each(themes)('the events of $id', (theme) => {
  test('number at least 25, and offer luck and trouble in every terrain and season', () => {
    const { events } = theme;
    expect(new Set(events.map(({ id }) => id)).size).toBe(events.length);
    expect([events.length >= 25, events.filter(({ asks }) => asks).length >= 15]).toEqual([true, true]);
    for (const terrain of TERRAINS) {
      for (const season of SEASONS) {
        const fitting = events.filter(
          ({ terrains, seasons }) => terrains.includes(terrain) && seasons.includes(season),
        );
        expect(new Set(fitting.map(({ trouble }) => trouble)).size).toBe(2);
      }
    }
  });

  test('can all be answered by a party with nothing, as can one that no longer exists', () => {
    for (const { id } of [...theme.events.filter(({ asks }) => asks), { id: 'retired' }]) {
      const { game } = onTheRoad({ theme, held: { money: 0, food: 0, oxen: 0 } });
      game.halt = { kind: 'event', event: id, member: 1 };
      expect([takeAction(game, theme, legalActions(game, theme)[0]), game.halt]).toEqual([undefined, null]);
    }
  });
});

test('an event that could be a dead end, or has prose in it, is rejected', () => {
  const event = { id: 'toll', emoji: '🚧', options: [{}] };
  const variants = [{}, { options: [{ cost: { money: 5 } }] }, { text: 'You stop.' }];
  expect(variants.map((change) => eventSchema.safeParse({ ...event, ...change }).success)).toEqual([
    true,
    false,
    false,
  ]);
});

test.each([
  ['banker', 1600, 1],
  ['carpenter', 800, 2],
  ['farmer', 400, 3],
])('a %s starts with $%i, and scores %i times over', (choice, money, multiplier) => {
  const game = newExpedition('id', seededDice(1), uneventful, 'Ada');
  takeAction(game, uneventful, { kind: 'profession', choice });
  expect(game.vehicle.inventory.money).toBe(money);
  Object.assign(game.vehicle, { cell: 0, days: WINTER - 10, inventory: newInventory({ money: 50 }) });
  game.vehicle.party[4].health = 0;
  game.ending = { fate: 'arrived' };
  expect(scoreOf(game).parts.map(({ points }) => points)).toEqual([360, 600, 320, 100, 10]);
  expect(scoreOf(game).total).toBe(1390 * multiplier);
});
