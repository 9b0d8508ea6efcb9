import { expect, test } from 'vitest';
import { bestTeamAgainst } from '../../src/engine/battle/best-team.ts';
import { forecastBattle } from '../../src/engine/battle/fight-on.ts';
import { solverFor, UNWINNABLE } from '../../src/engine/battle/solver.ts';
import { size } from '../../src/engine/linked-list.ts';
import { bundledCatalog, rulesOfGyms } from '../support/content.ts';
import { solved } from '../support/fighters.ts';
import { medianTaps, playGymFight, pressAttack, pressFightOn, sampleDeals, sampleGymFights } from './battles.ts';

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
