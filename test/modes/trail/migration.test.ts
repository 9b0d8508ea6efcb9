import { expect, test } from 'vitest';
import { expeditions, graveyards } from '../../../src/modes/trail/records.ts';
import { decode } from '../../../src/store/record-kind.ts';
import { setOut } from './games.ts';
import { screenOf } from './screens.ts';

const fromFormat1 = (kind, value) => decode(kind, '1', JSON.stringify({ v: 1, value }));
const person = (name, rest = {}) => ({ name, health: 10, ill: false, riderId: null, pokemon: null, ...rest });
const pokemon = { number: 7, name: 'Squirtle', types: ['Water'], sprite: null, shiny: false };

test('an old expedition keeps the names that players chose, loses the defaults, and still tells its news', () => {
  const { expedition, theme } = setOut(0);
  const { draft: _, poll: _poll, ...old } = expedition;
  const party = [
    person('Hiker Dov'),
    person('Lass Wren', { riderId: '2' }),
    person('Squirtle', { pokemon, health: 0 }),
    person('Puddle', { pokemon, health: 0 }),
    person('Biker Gus'),
    person('Camper Otis', { health: 0 }),
  ];
  const news = [
    { kind: 'crossed', by: 'swim', unlucky: false, member: 0, effect: { days: 1 } },
    { kind: 'fell', member: 5 },
  ];
  const vehicle = { ...old.vehicle, type: 'caravan', party };
  const opened = fromFormat1(expeditions, { ...old, phase: 'trail', travellerNames: ['Biker Gus'], vehicle, news });

  expect(opened.vehicle.party.map(({ name }) => name)).toEqual([
    'Hiker Dov',
    'Lass Wren',
    null,
    'Puddle',
    'Biker Gus',
    null,
  ]);
  expect(JSON.stringify(opened)).not.toMatch(/caravan|Otis/);
  expect(screenOf(opened, theme).embed.description).toMatch(
    /Squirtle\*\* tows the caravan.*Camper Otis\*\* has died\./s,
  );
});

test('an old tombstone keeps its name unless that was the default', () => {
  const stones = ['Ada', 'Trainer'].map((name) => ({ id: name, trainerId: '1', name, epitaph: null, progress: 1 }));
  expect(fromFormat1(graveyards, stones).map(({ name }) => name)).toEqual(['Ada', null]);
});
