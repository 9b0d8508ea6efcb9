import { expect, test } from 'vitest';
import { isOver, startBattle, takeAction } from '../../src/engine/battle/battle.ts';
import { bestTeamAgainst } from '../../src/engine/battle/best-team.ts';
import { classicRules } from '../../src/engine/battle/classic-rules.ts';
import { forecastBattle } from '../../src/engine/battle/fight-on.ts';
import { reviewBattle } from '../../src/engine/battle/review.ts';
import { bestAction, solverFor, UNWINNABLE } from '../../src/engine/battle/solver.ts';
import { size } from '../../src/engine/linked-list.ts';
import { bundledCatalog, rulesOfGyms } from '../support/content.ts';
import { solved } from '../support/fighters.ts';
import {
  CLASSIC_PLAYERS,
  medianTaps,
  playClassic,
  playGymFight,
  pressAttack,
  pressFightOn,
  sampleDeals,
  sampleGymFights,
} from './battles.ts';

const fights = sampleGymFights(180);

test('Fight on brings the median gym fight down to 10 taps or fewer', () => {
  expect(medianTaps(fights, pressAttack)).toBeGreaterThan(20);
  expect(medianTaps(fights, pressFightOn)).toBeLessThanOrEqual(10);
});

test('Fight on ends a battle as single attacks do, and as it was forecast', () => {
  for (const fight of fights) {
    const { battle } = playGymFight(fight, pressAttack);
    expect({ ...playGymFight(fight, pressFightOn).battle, news: [] }).toEqual({ ...battle, news: [] });
    expect(forecastBattle(fight.team, fight.foes, rulesOfGyms)).toMatchObject({
      won: battle.phase === 'won',
      standing: size(battle.teams.player) + size(battle.teams.cpu),
    });
  }
});

test('the best team is never worse than the present one, and wins more often', () => {
  const margins = fights.slice(0, 36).map(({ team, foes }, at) => {
    const box = [0, 9, 18, 27].flatMap((later) => fights[at + later].team).map((one, id) => ({ ...one, id: `${id}` }));
    const best = bestTeamAgainst(foes, { box, team }, bundledCatalog, rulesOfGyms);
    return [team, best].map((fielded) => forecastBattle(fielded, foes, rulesOfGyms).margin);
  });
  expect(margins.filter(([own, best]) => best < own)).toEqual([]);
  expect(margins.filter(([own]) => own < 0)).toHaveLength(5);
  expect(margins.filter(([, best]) => best < 0)).toEqual([]);
});

test('a fair deal can be won where a random one often cannot, and both know which they are', () => {
  const [random, fair] = ['random', 'fair'].map((deal) => sampleDeals(24, deal));
  for (const { teams, winnable } of [...random, ...fair]) {
    const solver = solverFor(teams);
    expect(solved(solver.fewestRounds(solver.start)) !== UNWINNABLE).toBe(winnable);
    expect(new Set([...teams.player, ...teams.cpu].map(({ number }) => number)).size).toBe(10);
  }
  expect(random.filter(({ winnable }) => winnable).length).toBeLessThan(15);
  expect(fair.filter(({ winnable }) => winnable).length).toBeGreaterThan(22);
});

test('in /battle, Fight on halves the presses, and swapping as the screen advises wins more often', () => {
  const deals = sampleDeals(24, 'fair');
  const play = (name) => playClassic(deals, CLASSIC_PLAYERS[name]);
  expect(play('Fight on').presses * 2).toBeLessThanOrEqual(play('Attack').presses);
  expect(play('Fight on').wins).toBe(play('Attack').wins);
  expect(play('Swap and Fight on').wins).toBeGreaterThan(play('Fight on').wins);
});

test('the attacker that a review names would have kept the battle winnable', () => {
  let checked = 0;
  for (const { teams } of sampleDeals(12, 'fair')) {
    const [lost, replay] = [0, 1].map(() => startBattle('', teams.player, teams.cpu));
    while (!isOver(lost)) CLASSIC_PLAYERS.Attack(lost);
    const { slippedAt, instead } = solved(reviewBattle(lost));
    if (!instead) continue;
    while (replay.rounds < slippedAt - 1) CLASSIC_PLAYERS.Attack(replay);
    takeAction(replay, { kind: 'swap', slot: instead.slot }, classicRules);
    takeAction(replay, { kind: 'attack' }, classicRules);
    expect(replay.phase === 'won' || solved(bestAction(replay)) !== null).toBe(true);
    checked++;
  }
  expect(checked).toBeGreaterThan(5);
});
