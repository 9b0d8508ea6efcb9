// The fixtures hold fights in which nobody has fainted yet. These are version 1 records with a faint in their news.
import { expect, test } from 'vitest';
import { startBattle } from '../../src/engine/battle/battle.ts';
import { listOf } from '../../src/engine/linked-list.ts';
import { exportedBattle, exportedEvent } from '../../src/game/battle/exported.ts';
import { duels } from '../../src/modes/duel/records.ts';
import { rosterOf } from '../../src/modes/duel/rules/duel.ts';
import { decode } from '../../src/store/record-kind.ts';
import { gymBattles } from '../../src/store/records/battle.ts';
import { gymTeam } from '../support/fighters.ts';

const openVersion1 = (kind, value) => decode(kind, '1', JSON.stringify({ v: 1, value }));

const [blastoise, pikachu] = gymTeam([9, 25]);
const shelly = { ...blastoise, name: 'Shelly' };
const hit = { kind: 'hit', name: 'Geodude', target: 'Shelly', damage: 40, effect: 1 };

test("a gym battle's news loses its names, and is exported as it was", () => {
  const battle = {
    ...startBattle('old', [shelly, pikachu], gymTeam([95, 74])),
    news: [
      { ...hit, side: 'cpu' },
      { kind: 'faint', side: 'player', name: 'Shelly' },
      { kind: 'enter', side: 'player', name: 'Pikachu' },
    ],
  };
  battle.teams.player = listOf([pikachu]);
  const opened = openVersion1(gymBattles, { battle, gym: 0, earnedBadge: false }).battle;
  expect(opened.news).toEqual([
    { kind: 'hit', side: 'cpu', slot: 1, targetSlot: 0, damage: 40, effect: 1 },
    { kind: 'faint', side: 'player', slot: 0 },
    { kind: 'enter', side: 'player', slot: 1 },
  ]);
  expect(exportedBattle(opened)).toMatchObject(JSON.parse(JSON.stringify(battle)));
});

test('a duel can still name somebody who had already left the team', () => {
  const seat = (id, team) => ({ id, name: `Trainer ${id}`, team: listOf(team), choice: null, mustReplace: false });
  const news = [
    { ...hit, seat: 1 },
    { kind: 'faint', seat: 0, name: 'Shelly' },
    { kind: 'enter', seat: 0, name: 'Pikachu' },
  ];
  const opened = openVersion1(duels, {
    id: 'old',
    step: 4,
    deadline: 1,
    state: 'fighting',
    seats: [seat('1', [pikachu]), seat('2', gymTeam([74]))],
    channelId: '3',
    levelled: false,
    rounds: 3,
    news,
    winner: null,
    rated: null,
    earlierDuels: [],
  });
  const rosters = opened.seats.map(rosterOf);
  expect(JSON.stringify(opened.news)).not.toMatch(/Shelly|Pikachu|Geodude/);
  expect(opened.news.map((event) => exportedEvent(event, rosters[event.seat], rosters[1 - event.seat]))).toMatchObject(
    news,
  );
});
