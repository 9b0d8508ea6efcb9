// Holds the words on the screen to what the move then does, for every option shown and not only the one taken.

import { expect, test } from 'vitest';
import { between, seededDice } from '../../../src/engine/dice.ts';
import { foodPerDay } from '../../../src/modes/trail/rules/conditions.ts';
import { legalActions } from '../../../src/modes/trail/rules/legal-moves.ts';
import { takeAction } from '../../../src/modes/trail/rules/moves.ts';
import { isRelease } from '../../support/release.ts';
import { playOut } from './games.ts';
import { careful, random, straight } from './policies.ts';
import { dangersMet, isForecast, lineFor, screenOf, WARNINGS, warnsOf } from './screens.ts';

const SUPPLY_WORDS = {
  money: /([+−])\$([\d,]+)/,
  food: /([+−])([\d,]+) lb of food/,
  oxen: /([+−])(\d+) (ox|Tauros)/,
  parts: /([+−])(\d+) spare/,
  medicine: /([+−])(\d+) (remed|Potion)/,
  hunting: /([+−])(\d+) (bag|berry)/,
};

function signedIn(line, pattern) {
  const [, sign, digits = '0'] = line.match(pattern) ?? [];
  return Number(digits.replace(',', '')) * (sign === '−' ? -1 : 1);
}

/** Every way in which a line and the move's result disagree. */
function untruths(line, action, before, after) {
  const found = [];
  const hold = (claim, holds) => holds || found.push(claim);
  const met = dangersMet(before, after);
  for (const [danger, { certain }] of Object.entries(WARNINGS)) {
    if (met[danger]) hold(`${danger} is marked`, warnsOf(line, danger));
    else hold(`${danger} is not called certain`, !line.includes(certain));
  }

  const days = after.vehicle.days - before.vehicle.days;
  const gained = (supply) => after.vehicle.inventory[supply] - before.vehicle.inventory[supply];
  const members = before.vehicle.party.map((was, at) => ({ was, now: after.vehicle.party[at] }));
  const survivors = members.filter(({ was, now }) => was.health > 0 && now.health > 0);
  const changes = survivors.map(({ was, now }) => now.health - was.health + (met.hunger ? 3 : 0));
  const shownDays = Number(line.match(/(\d+) days?/)?.[1] ?? 0);

  hold('no day after winter', after.vehicle.days <= 140);
  if (action.kind === 'travel') {
    // An event on the way, or winter, comes on top of the journey, and is held to the marks alone.
    if (after.news[0]?.kind !== 'travelled' || after.news.some(({ kind }) => kind === 'event')) return found;
    const [, least, most = least] = line.replaceAll('\u2060', '').match(/each loses (\d)(?:–(\d))? health/);
    const losses = changes.map((change, at) => -change - (survivors[at].was.ill ? 2 : 0));
    hold('the days', days === shownDays);
    hold(
      'the strain',
      losses.every((loss) => loss >= least && loss <= most),
    );
    return found;
  }

  hold('the days', days === shownDays);
  const food = gained('food') + days * foodPerDay(before);
  if (action.kind === 'hunt') {
    const [, least, most = least] = line.match(/(\d+)(?:–(\d+))? lb/);
    if (gained('food') < 0) hold('the loss of food', line.includes('less than you eat'));
    if (!met.hunger) hold('the catch', food >= least && food <= most);
    return found;
  }
  if (met.death) return found;
  const each = signedIn(line, /([+−])(\d+) health each/);
  const one = signedIn(line, /([+−])(\d+) health for/);
  if (each + one < 0)
    hold(
      'the harm',
      Math.min(...changes) === each + one && Math.max(...changes) >= each + (changes.length > 1 ? 0 : one),
    );
  else hold('the healing', Math.max(...changes) === each + one && Math.min(...changes) >= 0);
  hold('the cure', line.includes('cures') === survivors.some(({ was, now }) => was.ill && !now.ill));
  hold('the revival', line.includes('revives') === members.some(({ was, now }) => was.health === 0 && now.health > 0));
  if (action.kind === 'treat') return found;
  for (const [supply, pattern] of Object.entries(SUPPLY_WORDS)) {
    if (supply === 'food' && met.hunger) continue;
    hold(`the ${supply}`, signedIn(line, pattern) === (supply === 'food' ? food : gained(supply)));
  }
  return found;
}

/** The same place, with a party that is short of food, health or time. */
function inHardship(game, dice) {
  const copy = structuredClone(game);
  copy.vehicle.inventory.food = between(dice, 0, 150);
  copy.vehicle.days = between(dice, 120, 139);
  for (const member of copy.vehicle.party.filter(({ health }) => health > 0)) member.health = between(dice, 1, 10);
  return copy;
}

test('every option does what its line says', () => {
  const dice = seededDice(1848);
  const kindsTried = new Set();
  const faults = [];

  function tryEveryOption(before, theme) {
    const screen = screenOf(before, theme);
    for (const action of legalActions(before, theme).filter(isForecast)) {
      const after = { ...structuredClone(before), dice: seededDice(between(dice, 0, 1e9)) };
      takeAction(after, theme, action);
      const line = lineFor(screen, action, after);
      kindsTried.add(action.kind);
      faults.push(...untruths(line, action, before, after).map((claim) => `${before.id}, ${claim}: ${line}`));
    }
  }
  function beforeAction(game, theme) {
    if (game.phase !== 'trail' || game.halt?.kind === 'wild') return;
    tryEveryOption(game, theme);
    tryEveryOption(inHardship(game, dice), theme);
  }

  const stride = isRelease ? 1 : 3;
  for (let seed = 0; seed < 45; seed += stride)
    playOut([careful, straight, random][Math.floor(seed / 15)], seed, { beforeAction });
  expect(faults.slice(0, 10)).toEqual([]);
  expect(kindsTried.size).toBe(6);
});

test('a forecast changes nothing, and depends on neither the dice nor the hidden cells', () => {
  function beforeAction(game, theme) {
    const untouched = structuredClone(game);
    const screen = screenOf(game, theme);
    expect(game).toEqual(untouched);
    const map = { ...game.map, terrain: game.map.known.replaceAll('?', 'm') };
    // A picture's `draw` is a new function each time. The rest of it decides how it looks.
    expect(JSON.stringify(screenOf({ ...game, map, dice: seededDice(7) }, theme))).toBe(JSON.stringify(screen));
  }
  for (let seed = 0; seed < 4; seed++) playOut(careful, seed, { beforeAction });
});
