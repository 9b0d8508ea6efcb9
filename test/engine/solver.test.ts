import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOver, legalActions, startBattle, takeAction } from '../../src/engine/battle/battle.ts';
import { classicRules } from '../../src/engine/battle/classic-rules.ts';
import { winsObviously } from '../../src/engine/battle/obvious.ts';
import { reviewBattle } from '../../src/engine/battle/review.ts';
import { bestAction } from '../../src/engine/battle/solver.ts';
import { seededDice } from '../../src/engine/dice.ts';
import { bareSpecies, catalogOf } from '../../src/engine/species.ts';
import { newDailyRecord } from '../../src/engine/trainer.ts';
import { composePuzzle } from '../../src/modes/daily/rules/puzzle.ts';
import { dailyStreak, recordDaily } from '../../src/modes/daily/rules/results.ts';
import { bundledCatalog } from '../support/content.ts';
import { classicBattle, solved } from '../support/fighters.ts';

/** Breadth first through the real rules, trying every legal move. It shares no code or shortcut with the solver. */
function bruteForce(start) {
  const seen = new Set();
  const byRound = [[start]];
  for (const [round, battles] of byRound.entries()) {
    for (const battle of battles ?? []) {
      if (battle.phase === 'won') return round;
      const key = JSON.stringify([battle.teams, battle.phase]);
      if (seen.has(key)) continue;
      seen.add(key);
      for (const action of legalActions(battle)) {
        const next = JSON.parse(JSON.stringify({ ...battle, opening: null, attacks: [] }));
        takeAction(next, action, classicRules);
        byRound[next.rounds] ??= [];
        byRound[next.rounds].push(next);
      }
    }
  }
  return null;
}

function followHints(battle) {
  while (!isOver(battle)) takeAction(battle, solved(bestAction(battle)).action, classicRules);
  return battle;
}

const only = (battle, ...actions) => {
  for (const action of actions) takeAction(battle, action, classicRules);
  while (!isOver(battle)) takeAction(battle, legalActions(battle)[0], classicRules);
  return solved(reviewBattle(battle));
};

test('the solver agrees with brute force on small teams, and its hints reach par', () => {
  const team = fc.array(fc.constantFrom(4, 7, 25, 124, 92, 19), { minLength: 1, maxLength: 3 });
  const verdicts = new Set();
  const property = fc.property(team, team, (mine, theirs) => {
    const par = bruteForce(classicBattle(mine, theirs));
    verdicts.add(par === null);
    expect(solved(bestAction(classicBattle(mine, theirs)))?.rounds ?? null).toBe(par);
    if (par !== null) expect(followHints(classicBattle(mine, theirs))).toMatchObject({ phase: 'won', rounds: par });
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(verdicts.size).toBe(2);
});

test('a review names the round in which the win slipped away', () => {
  // Squirtle must take the two Fire types, and so cannot afford to fight Pikachu first.
  const teams = [
    [7, 19, 52],
    [25, 4, 5],
  ];
  const review = only(classicBattle(...teams));
  const battle = classicBattle(...teams);
  while (solved(bestAction(battle))) takeAction(battle, legalActions(battle)[0], classicRules);
  expect(review).toMatchObject({ par: bruteForce(classicBattle(...teams)), slippedAt: battle.rounds });
  expect(review.grades).toContain('slipped');
});

test('a review tells a lost cause, a wasted round and a forfeit apart', () => {
  expect(only(classicBattle([4], [7]))).toEqual({ par: null, slippedAt: null, grades: ['too-late'] });
  expect(only(classicBattle([7], [4, 5]))).toEqual({ par: 4, slippedAt: null, grades: ['perfect', 'perfect'] });
  expect(only(classicBattle([7], [4, 5]), { kind: 'swap', slot: 0 }).grades).toEqual(['slow', 'perfect']);
  expect(only(classicBattle([7], [4]), { kind: 'attack' }, { kind: 'forfeit' })).toMatchObject({
    par: 2,
    slippedAt: 2,
  });
});

test.each([1, 2, 3, 4, 5])('puzzle %i can be won in par, and not by matching types', (seed) => {
  const { teams, par } = solved(composePuzzle(seededDice(seed), bundledCatalog, 1));
  expect(winsObviously(teams)).toBe(false);
  expect(followHints(startBattle('', teams.player, teams.cpu))).toMatchObject({ phase: 'won', rounds: par });
});

test('type matching is recognised as obvious', () => {
  expect(winsObviously(classicBattle([4, 7], [37, 38]).opening)).toBe(true);
});

test('species with no types make no puzzle', () => {
  const catalog = catalogOf(
    Array.from({ length: 10 }, (_, at) => bareSpecies({ number: at + 1, name: `Mon${at}` }, '')),
  );
  expect(solved(composePuzzle(seededDice(1), catalog, 1))).toBeNull();
});

test('a daily streak needs a win on every day', () => {
  const record = newDailyRecord();
  const streakAfter = (day, phase) => {
    recordDaily(record, day, { phase, rounds: 20 });
    return record.streak;
  };
  expect([
    streakAfter(10, 'won'),
    streakAfter(11, 'won'),
    streakAfter(13, 'won'),
    streakAfter(14, 'lost'),
    streakAfter(15, 'won'),
  ]).toEqual([1, 2, 1, 0, 1]);
  expect([dailyStreak(record, 16), dailyStreak(record, 17), record.bestStreak]).toEqual([1, 0, 2]);
});
