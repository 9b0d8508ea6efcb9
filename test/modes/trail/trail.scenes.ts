import { numberFor, speciesFor } from '../../support/stand-ins.ts';
import { pressAll, stage } from '../../support/trail.ts';

const longName = (start) => start.padEnd(32, ' of Littlebrook Town, in Wales');
const TEAM = [6, 131, 94, 212].map((number) => ({ number, nickname: `Sir Reginald ${number}` }));

/** A party of five, or with five riders of ten, on its first screen. */
async function muster(table, { riders = 5, theme } = {}) {
  const player = table.player({ name: longName('Wilhelmina') });
  await table.give(player, ...TEAM);
  let { message } = await player.command('trail');
  if (theme) message = await pressAll(player, message, theme);
  for (let rider = 0; rider < riders; rider++) {
    await table.player({ name: longName(`Maximilian ${rider}`) }).press(message, 'Join');
  }
  message = await stage(table, player, ({ vehicle }) => Object.assign(vehicle, { name: longName('The Pride') }));
  return { player, message };
}

/** Presses on from the first screen, changes the save, and presses on from there. */
function scene({ first = [], change = (_game) => {}, next = [], ...party }) {
  return async (table) => {
    const { player, message } = await muster(table, party);
    await pressAll(player, message, ...first);
    const staged = await stage(table, player, change);
    return { player, message: await pressAll(player, staged, ...next) };
  };
}

const OUTFIT = [/^(Tycoon|Banker)$/, /^Buy the load/];
const onTheRoad = (options) => scene({ first: [...OUTFIT, 'Set out'], ...options });

/** Late, hungry, ill and short of oxen, at a depot with four ways out, just after a bad move. */
function inTrouble(game) {
  const { vehicle, map } = game;
  Object.assign(vehicle, { cell: 41, days: 133, miles: 1100 });
  Object.assign(vehicle.inventory, { food: 20, oxen: 2, parts: 0, medicine: 1, hunting: 2 });
  map.known = map.terrain;
  map.depots[1].cell = 41;
  game.route = [95, 94, 93, 92, 91, 90, 89, 77, 65, 53, 41];
  for (const member of vehicle.party) member.health = 3;
  vehicle.party[0].ill = true;
  const fallen = [1, vehicle.party.length - 1];
  for (const member of fallen) vehicle.party[member].health = 0;
  game.news = [
    { kind: 'travelled', days: 9 },
    { kind: 'starved' },
    ...fallen.map((member) => ({ kind: 'fell', member, cause: 'hunger' })),
  ];
}

function onAUsualDay(game) {
  Object.assign(game.vehicle, { cell: 65, days: 50, miles: 880 });
  game.map.known = game.map.terrain;
  game.route = [95, 94, 93, 92, 91, 90, 89, 77, 65];
  game.vehicle.party[0].health = 7;
  game.news = [{ kind: 'travelled', days: 7 }];
}

const inTroubleAnd = (change) => (game) => {
  inTrouble(game);
  change(game);
};
const votingFor = (kind, choices) => (game) => {
  game.poll.votes = choices.map((choice, at) => ({ member: at + 1, kind, choice }));
};
const inTurn =
  (...changes) =>
  (game) => {
    for (const change of changes) change(game);
  };
const haltedBy = (halt) => inTroubleAnd((game) => Object.assign(game, { halt }));

function haltedByWild(game) {
  const { number, name } = speciesFor(25);
  const wild = { number, name, cp: 1000, shiny: true, choices: [24, 25, 26].map(numberFor) };
  haltedBy({ kind: 'wild', wild })(game);
}

export const scenes = {
  'a party of five': scene({ riders: 0 }),
  'a party of ten': scene({}),
  'a party of ten in 1848': scene({ riders: 9, theme: 'The Oregon Trail' }),
  'the first depot': scene({ riders: 0, first: OUTFIT.slice(0, 1) }),
  'the first depot with riders': scene({
    first: OUTFIT,
    change: (game) => Object.assign(game.vehicle.inventory, { food: 9, oxen: 1, parts: 0, medicine: 0, hunting: 0 }),
  }),
  'a later depot': onTheRoad({ change: inTrouble, next: [/^Restock/, 'Shop'] }),
  selling: onTheRoad({ next: ['Shop', 'Sell…'] }),
  'the first day': onTheRoad({ riders: 0, theme: 'The Oregon Trail' }),
  'the road on a usual day': onTheRoad({ riders: 0, change: onAUsualDay }),
  'the road in trouble': onTheRoad({
    change: inTroubleAnd((game) => Object.assign(game, { pace: 'brisk', rations: 'meagre' })),
  }),
  'the road with a few votes': onTheRoad({
    riders: 3,
    change: inTurn(onAUsualDay, votingFor('travel', ['north', 'west', 'north'])),
  }),
  'the road with a vote for everything': onTheRoad({
    riders: 9,
    theme: 'The Oregon Trail',
    change: inTurn(inTrouble, votingFor('travel', ['west', 'north', 'south', 'east']), (game) => {
      Object.assign(game, { pace: 'brisk', rations: 'meagre' });
      game.poll.votes.push(...['rest', 'hunt', 'treat'].map((kind, at) => ({ member: at + 5, kind, choice: '' })));
    }),
  }),
  'the whole map': onTheRoad({ change: inTrouble, next: ['Camp', 'Map'] }),
  'the news of an event and a tombstone': onTheRoad({
    change: inTroubleAnd(({ news }) => {
      const event = {
        kind: 'event',
        event: 'mosquitoes',
        option: 1,
        unlucky: false,
        member: 0,
        effect: { health: -1, ill: 1 },
      };
      news.push({ kind: 'grave', id: 'gone' }, event);
    }),
  }),
  'a river': onTheRoad({
    change: inTurn(haltedBy({ kind: 'river', depth: 7 }), votingFor('cross', ['ford', 'float', 'ferry', 'swim'])),
  }),
  'an event': onTheRoad({
    change: inTurn(haltedBy({ kind: 'event', event: 'rocket', member: 0 }), votingFor('answer', ['0', '1', '2'])),
  }),
  'an event that has been removed': onTheRoad({ change: haltedBy({ kind: 'event', event: 'gone', member: 0 }) }),
  'a wild Pokémon': onTheRoad({ change: haltedByWild }),
  'the news of a catch': onTheRoad({ change: haltedByWild, next: ['#025'] }),
  'camp for five': onTheRoad({
    riders: 0,
    change: ({ vehicle }) => Object.assign(vehicle.inventory, { oxen: 1 }),
    next: ['Camp'],
  }),
  'camp for ten': onTheRoad({ change: inTrouble, next: ['Camp'] }),
  'giving up': onTheRoad({ next: ['Camp', 'Give up'] }),
  'turned back': onTheRoad({ next: ['Camp', 'Give up', 'Yes, give up'] }),
  arrived: onTheRoad({ change: ({ vehicle }) => Object.assign(vehicle, { cell: 1, days: 110 }), next: ['West'] }),
  'arrived with nine riders': onTheRoad({
    riders: 9,
    theme: 'The Oregon Trail',
    change({ vehicle, poll }) {
      Object.assign(vehicle, { cell: 1, days: 110 });
      poll.turnout = [...poll.turnout.keys()];
    },
    next: ['West'],
  }),
  winter: onTheRoad({
    change: ({ vehicle }) => Object.assign(vehicle, { cell: 41, days: 139 }),
    next: [/^(Forage|Hunt)$/],
  }),
  perished: onTheRoad({
    change: inTroubleAnd((game) => {
      game.vehicle.days = 100;
      game.vehicle.party[0].health = 4;
      game.rations = 'bare';
    }),
    next: ['West'],
  }),
};
