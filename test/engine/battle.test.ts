import { describe, expect, test } from 'vitest';
import { front, isOver, legalActions, startBattle, takeAction } from '../../src/engine/battle/battle.ts';
import { classicRules } from '../../src/engine/battle/classic-rules.ts';
import { drawTeams, layTable } from '../../src/engine/battle/draft.ts';
import { gymHit, gymRules } from '../../src/engine/battle/gym-rules.ts';
import { pick, seededDice } from '../../src/engine/dice.ts';
import { toArray } from '../../src/engine/linked-list.ts';
import { catalogOf } from '../../src/engine/species.ts';
import { bundledCatalog, typeChart } from '../support/content.ts';
import { classicBattle, gymTeam } from '../support/fighters.ts';

const ATTACK = { kind: 'attack' };
const healths = (battle) => [front(battle, 'player').health, front(battle, 'cpu').health];

describe('the classic rules', () => {
  test.each([7, 25, 150])('the known run ends in round 18 with Gastly on 3, whoever is fifth (%i)', (fifth) => {
    const battle = classicBattle([1, 2, 3, 4, 5], [63, 116, 49, 92, fifth]);
    while (!isOver(battle)) takeAction(battle, legalActions(battle)[0], classicRules);
    expect([battle.phase, battle.rounds, front(battle, 'cpu').name, front(battle, 'cpu').health]).toEqual([
      'lost',
      18,
      'Gastly',
      3,
    ]);
  });

  test.each([
    ['no advantage', 1, 63, [6, 7]],
    ["the player's advantage", 7, 4, [6, 4]],
    ["the CPU's advantage", 4, 7, [4, 7]],
    ['Ghost on Ghost', 92, 93, [4, 4]],
  ])('a round with %s', (_, mine, theirs, expected) => {
    const battle = classicBattle([mine], [theirs]);
    takeAction(battle, ATTACK, classicRules);
    expect(healths(battle)).toEqual(expected);
  });

  test('a CPU that faints does not hit back', () => {
    const battle = classicBattle([7], [4, 63]);
    for (const action of [ATTACK, ATTACK]) takeAction(battle, action, classicRules);
    expect([healths(battle), front(battle, 'cpu').name]).toEqual([[6, 9], 'Abra']);
  });

  test.each([0, 2])('a swap to slot %i takes a round and draws no attack', (slot) => {
    const battle = classicBattle([1, 4, 7], [63]);
    takeAction(battle, { kind: 'swap', slot }, classicRules);
    expect([battle.rounds, front(battle, 'player').slot, healths(battle)]).toEqual([1, slot, [9, 9]]);
  });

  test('a replacement is free, must come before an attack, and is automatic for the last one', () => {
    const battle = classicBattle([4, 5, 6], [7, 8]);
    for (const action of [ATTACK, ATTACK]) takeAction(battle, action, classicRules);
    const before = structuredClone(battle);
    expect([
      takeAction(battle, ATTACK, classicRules),
      takeAction(battle, { kind: 'swap', slot: 0 }, classicRules),
    ]).toEqual(Array(2).fill({ refused: 'bad-choice' }));
    expect(battle).toEqual(before);
    for (const action of [{ kind: 'swap', slot: 2 }, ATTACK, ATTACK]) takeAction(battle, action, classicRules);
    expect([battle.rounds, battle.phase, front(battle, 'player').name]).toEqual([4, 'fighting', 'Charmeleon']);
  });

  test('the CPU draws only from what the player left', () => {
    const { player, cpu } = drawTeams(seededDice(1), layTable(catalogOf(bundledCatalog.all.slice(0, 10)), [9, 2]));
    expect(player.slice(0, 2).map(({ number }) => number)).toEqual([9, 2]);
    expect(new Set([...player, ...cpu].map(({ number }) => number)).size).toBe(10);
  });
});

describe('the gym rules', () => {
  const rules = gymRules(typeChart);

  test.each([
    ['Squirtle on Geodude', 7, 74, 4],
    ['Pikachu on Gyarados', 25, 130, 4],
    ['Charmander on Squirtle', 4, 7, 0.5],
    ['Pikachu on Diglett', 25, 50, 0],
    ['Charizard, by its Flying type, on Machop', 6, 66, 2],
  ])('%s', (_, attacker, target, effect) => {
    const hit = gymHit(typeChart, ...gymTeam([attacker, target]));
    expect(hit).toEqual({ effect, damage: { 4: 138, 2: 69, 0.5: 17, 0: 1 }[effect] });
  });

  test('health and damage grow with CP', () => {
    const [[weak], [strong]] = [gymTeam([19], 400), gymTeam([19], 1600)];
    expect([
      weak.health,
      strong.health,
      gymHit(typeChart, weak, weak).damage,
      gymHit(typeChart, strong, weak).damage,
    ]).toEqual([44, 268, 11, 67]);
  });

  test('a swap costs the turn', () => {
    const battle = startBattle('', gymTeam([19, 52]), gymTeam([133]));
    takeAction(battle, { kind: 'swap', slot: 1 }, rules);
    expect(battle.news.at(-1)).toMatchObject({ kind: 'hit', side: 'cpu', targetSlot: 1, damage: 35 });
  });

  test('a leader swaps out of a bad matchup, and only into a good one', () => {
    const after = (bench) => {
      const battle = startBattle('', gymTeam([7], 600), gymTeam([4, bench]));
      takeAction(battle, ATTACK, rules);
      return front(battle, 'cpu').name;
    };
    expect([after(1), after(37)]).toEqual(['Bulbasaur', 'Charmander']);
  });

  test('random play ends, with health in range, even for a team of one', () => {
    const dice = seededDice(2);
    const team = (length) =>
      gymTeam(
        Array.from({ length }, () => pick(dice, bundledCatalog.all).number),
        pick(dice, [1, 500, 3000]),
      );
    for (let game = 0; game < 100; game++) {
      const battle = startBattle('', team(1 + (game % 5)), team(5));
      while (!isOver(battle) && battle.step < 20_000)
        takeAction(battle, pick(dice, legalActions(battle).slice(0, -1)), rules);
      expect(battle.phase).toMatch(/won|lost/);
      expect(
        Object.values(battle.teams)
          .flatMap(toArray)
          .filter(({ health, fullHealth }) => health < 1 || health > fullHealth),
      ).toEqual([]);
    }
  });
});
