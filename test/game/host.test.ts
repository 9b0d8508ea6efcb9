import { expect, test } from 'vitest';
import { MINUTE } from '../../src/engine/calendar.ts';
import { between, chance, seededDice } from '../../src/engine/dice.ts';
import { ACTIONS_KEPT, HOST_SCOPE } from '../../src/engine/powers/actions.ts';
import { addCheckpoint, evidenceOf, newRhythm } from '../../src/engine/rhythm/rhythm.ts';
import { guess } from '../../src/game/catching/answer.ts';
import { search } from '../../src/game/catching/search.ts';
import { startEvent } from '../../src/game/host/event.ts';
import { banOn, refreshRules } from '../../src/game/policy/host-rules.ts';
import { readActions, recordAction } from '../../src/game/powers/action-log.ts';
import { listSuspects } from '../../src/game/rhythm/rhythm.ts';
import { countMove, saveUsage, viewUsage } from '../../src/game/usage/usage.ts';
import { trainers } from '../../src/store/records/trainer.ts';
import { memoryGame } from '../support/memory-game.ts';
import { visitBy } from '../support/world.ts';

const SECOND = 1000;
const by = (game, name) => visitBy(game, { id: name, name });

/** Each gives the milliseconds before a search, and then before its answer. */
const STYLES = {
  'an instant script': (dice) => [between(dice, 2000, 9000), between(dice, 150, 400)],
  'a script on a timer': (dice) => [3000 + between(dice, -60, 60), 2000 + between(dice, -60, 60)],
  'a script that acts slow but never sleeps': (dice) => [between(dice, 60_000, 200_000), between(dice, 2000, 6000)],
  'a keen player who knows every number': (dice) => [
    between(dice, 700, 1500) + (chance(dice, 0.03) ? between(dice, 3000, 60_000) : 0),
    between(dice, 900, 2400),
  ],
};

async function catchOne(visit, answerMs = 0) {
  const { game, user } = visit;
  await search(visit, null);
  const { id, wild } = (await game.store.peek(trainers, user.id)).encounter;
  game.pass(answerMs);
  await guess(visit, id, wild.choices.indexOf(wild.number));
  return wild;
}

test.each([
  ['an instant script', [['fast']]],
  ['a script on a timer', [['steady']]],
  ['a script that acts slow but never sleeps', [['sleepless']]],
  ['a keen player who knows every number', []],
])('after 700 catches, %s is listed with %j', async (style, signs) => {
  const game = memoryGame(1);
  const dice = seededDice(2);
  for (let catches = 0; catches < 700; catches++) {
    const [pauseMs, answerMs] = STYLES[style](dice);
    game.pass(pauseMs);
    await catchOne(by(game, 'ash'), answerMs);
  }
  const { items } = await listSuspects(by(game, 'oak'), 0);
  expect(items.map((suspect) => suspect.signs)).toEqual(signs);
  await refreshRules(game);
  expect(banOn(game, 'ash')).toBeUndefined();
});

test('none of 200 keen players shows a sign in three days, with a sitting in each of 16 waking hours', () => {
  const dice = seededDice(3);
  const signs = [];
  for (let player = 0; player < 200; player++) {
    const rhythm = newRhythm();
    let guesses = 0;
    for (let hour = 0; hour < 72; hour++) {
      if (hour % 24 < 8) continue;
      let at = hour * 60 * MINUTE + between(dice, 0, 30 * 60) * SECOND;
      for (let left = between(dice, 20, 300); left > 0; left--) {
        const [pauseMs, answerMs] = STYLES['a keen player who knows every number'](dice);
        at += pauseMs + answerMs;
        guesses++;
        if (guesses % 20 !== 0) continue;
        addCheckpoint(rhythm, { at, guesses, catches: guesses, answerMs });
        signs.push(...(evidenceOf(rhythm)?.signs ?? []));
      }
    }
  }
  expect(signs).toEqual([]);
});

test('an event brings its species in a quarter of searches, and more shinies', async () => {
  const game = memoryGame(4);
  await startEvent(by(game, 'oak'), { featured: 'Mew', shinyFactor: 20, coinFactor: null, hours: null });
  await refreshRules(game);
  const met = [];
  for (let count = 0; count < 400; count++) met.push(await catchOne(by(game, 'ash')));
  expect(met.filter(({ number }) => number === 151).length / met.length).toBeCloseTo(0.25, 1);
  expect(met.filter(({ shiny }) => shiny).length).toBeGreaterThan(12);
});

test('under an event, a catch touches no record of the host’s, but for its own pace once in twenty', async () => {
  const touched = [];
  const rows = new Map();
  const game = memoryGame(5, rows);
  await startEvent(by(game, 'oak'), { featured: 'Fire', shinyFactor: 2, coinFactor: 2, hours: null });
  await refreshRules(game);
  for (const method of ['get', 'set']) {
    rows[method] = (key, text) => {
      if (/^(bans|event|pace|suspects|usage):/.test(key)) touched.push(`${method} ${key}`);
      return Map.prototype[method].call(rows, key, text);
    };
  }
  for (let count = 0; count < 20; count++) {
    await refreshRules(game);
    countMove(by(game, 'ash'), 'search');
    await catchOne(by(game, 'ash'));
  }
  expect(touched).toEqual(['get pace:ash', 'set pace:ash']);
});

test.each([
  [900, 0],
  [30_000, 0.1],
])('two processes that share %i trainers count each once, give or take %d', async (count, error) => {
  const rows = new Map();
  const processes = [memoryGame(6, rows), memoryGame(7, rows)];
  for (const game of processes) {
    for (let id = 0; id < count; id++) countMove({ game, user: { id: String(id) } }, 'search');
    await saveUsage(game);
  }
  const { days, thisWeek } = await viewUsage({ game: processes[0] });
  for (const { trainers: counted } of [days[0], thisWeek]) {
    expect(Math.abs(counted - count)).toBeLessThanOrEqual(count * error);
  }
  expect(days[0].moves).toEqual({ search: 2 * count });
  expect(rows.get('usage:all').length).toBeLessThan(25_000);
});

test('a log keeps its latest actions, apart from every other scope’s', async () => {
  const game = memoryGame(8);
  await game.store.transact(async (tx) => {
    for (let until = 0; until <= ACTIONS_KEPT; until++) {
      await recordAction(tx, by(game, 'oak'), HOST_SCOPE, { deed: { kind: 'started-event', until } });
    }
  });
  const [first, last] = [await readActions(game, HOST_SCOPE, 0), await readActions(game, HOST_SCOPE, 9999)];
  expect([first.items[0].deed.until, last.items.at(-1).deed.until]).toEqual([ACTIONS_KEPT, 1]);
  expect((await readActions(game, 'a server', 0)).items).toEqual([]);
});
