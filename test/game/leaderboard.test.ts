import { describe, expect, test } from 'vitest';
import { rank } from '../../src/engine/boards/standings.ts';
import { DAY, dayOf, nextMonday } from '../../src/engine/calendar.ts';
import { between, seededDice } from '../../src/engine/dice.ts';
import { laneOf, sharedIdOf } from '../../src/game/boards/layout.ts';
import { findBoard, readLeaderboard } from '../../src/game/boards/leaderboard.ts';
import { LARGE_BOARD, READING_LIFE } from '../../src/game/boards/reading.ts';
import { leaderboardServers, MOST_SERVERS, postWin } from '../../src/game/boards/standings.ts';
import { play } from '../../src/game/play.ts';
import { eraseSome } from '../../src/game/profile/erase.ts';
import { createSetup } from '../../src/setup.ts';
import { bytesIn, crowdId, enterOnBoards, rivals, writeBoard } from '../support/crowds.ts';
import { crowdedGame } from './crowded-game.ts';

const [ASH, MISTY, ONLOOKER] = ['1001', '1002', '1003'].map((end) => `90000000000000${end}`);
const SERVER = crowdId(0);
const serverIds = (count) => Array.from({ length: count }, (_, at) => crowdId(at));
const numbersUpTo = (last) => Array.from({ length: last }, (_, at) => at + 1);
const look = ({ visit }, id, server = SERVER, board = 'pokedex') => readLeaderboard(visit(id, server), server, board);
const scoresOn = async (scene, server) => (await look(scene, ONLOOKER, server)).top.map(({ score }) => score);

async function deleteTrainer(visit) {
  let done = false;
  while (!done) done = await play(visit, eraseSome);
}

test.each([
  ['duel', 'rating', 1],
  ['daily', 'dailyRounds', -1],
])('the %s ranking agrees with counting who is ahead', (board, field, direction) => {
  const dice = seededDice(7);
  for (let round = 0; round < 50; round++) {
    const scored = (line) => ({ ...line, [field]: between(dice, 1, 12) });
    const lines = rivals(between(dice, 1, 40)).map(scored);
    const own = scored(lines[0]);
    const scores = [own, ...lines.slice(1)].map((line) => line[field]).sort((a, b) => direction * (b - a));
    const placed = (score) => ({ score, place: scores.indexOf(score) + 1 });
    expect(rank(lines, own, findBoard(createSetup(), board), 0)).toMatchObject({
      top: scores.slice(0, 10).map(placed),
      own: placed(own[field]),
      ranked: lines.length,
    });
  }
});

describe('a large board', () => {
  function largeBoard() {
    const scene = crowdedGame();
    writeBoard(scene.rows, SERVER, rivals(LARGE_BOARD));
    return scene;
  }

  test('is read once for all who ask together, and again only when it is old', async () => {
    const scene = largeBoard();
    const readings = () => scene.seen.reads.flat().filter((key) => key === `board:${SERVER}:0`).length;
    const boards = await Promise.all(numbersUpTo(64).map((id) => look(scene, `${id}`)));
    expect(boards.map(({ ranked }) => ranked)).toEqual(Array(64).fill(LARGE_BOARD));
    await look(scene, ASH, SERVER, 'streak');
    expect(readings()).toBe(1);
    scene.game.pass(READING_LIFE);
    await look(scene, ASH);
    expect(readings()).toBe(2);
    scene.game.pass(-400 * DAY);
    await look(scene, ASH);
    expect(readings(), 'after the clock was put back').toBe(3);
  });

  test("is never old about the asker's own score and place", async () => {
    const scene = largeBoard();
    await scene.give(scene.visit(ASH, SERVER), 1);
    await look(scene, ASH);
    await scene.give(scene.visit(ASH), ...numbersUpTo(152));
    const first = { id: ASH, score: 152, place: 1 };
    const { own, top, ranked } = await look(scene, ASH);
    expect([own, top[0], top[1], ranked]).toMatchObject([first, first, { score: 151, place: 2 }, LARGE_BOARD + 1]);
  });

  test('drops a deleted account at once, also one that was deleted through another process', async () => {
    const scene = largeBoard();
    await scene.give(scene.visit(ASH, SERVER), ...numbersUpTo(152));
    expect((await look(scene, MISTY)).top[0].id).toBe(ASH);
    await deleteTrainer(crowdedGame(scene.rows).visit(ASH));
    expect(await look(scene, MISTY)).toMatchObject({ ranked: LARGE_BOARD });
  });
});

describe('a trainer in many servers', () => {
  async function inServers(count) {
    const scene = crowdedGame();
    await scene.give(scene.visit(ASH), 1);
    enterOnBoards(scene.rows, ASH, serverIds(count));
    return scene;
  }

  test('stored in format 1, writes at most twice as much for a new species, and every board shows it', async () => {
    const [many, one] = [await inServers(200), await inServers(1)];
    for (const scene of [many, one]) {
      // A catch follows a search, which is the move that shortens the older list.
      await play(scene.visit(ASH), async () => {});
      await scene.give(scene.visit(ASH, SERVER), 2);
    }
    expect(bytesIn(many.seen.commits.at(-1))).toBeLessThan(2 * bytesIn(one.seen.commits.at(-1)));
    for (const server of serverIds(200)) expect(await scoresOn(many, server)).toEqual([2]);
    expect(await play(many.visit(ASH), leaderboardServers)).toEqual(serverIds(200));
  });

  test('has the same score everywhere while joining one server after another', async () => {
    const scene = crowdedGame();
    for (const count of numbersUpTo(6)) {
      await scene.give(scene.visit(ASH, serverIds(count).at(-1)), count);
      for (const server of serverIds(count)) expect(await scoresOn(scene, server)).toEqual([count]);
    }
  });

  test('leaves an old board to join one past the limit', async () => {
    const scene = await inServers(MOST_SERVERS);
    await scene.give(scene.visit(ASH, '1'), 2);
    expect(await play(scene.visit(ASH), leaderboardServers)).toHaveLength(MOST_SERVERS);
    expect([await scoresOn(scene, '1'), await scoresOn(scene, crowdId(3))]).toEqual([[2], []]);
  });

  test('is deleted in small commits, from within a server too, and leaves nothing', async () => {
    const scene = await inServers(200);
    await scene.give(scene.visit(ASH), 2);
    await deleteTrainer(scene.visit(ASH, crowdId(5)));
    expect(scene.keysNaming(ASH)).toEqual([]);
    expect(Math.max(...scene.seen.commits.map(({ size }) => size))).toBeLessThan(100);
  });

  test('has their shared standing made again if it is unreadable', async () => {
    const scene = await inServers(3);
    await scene.give(scene.visit(ASH), 2);
    scene.rows.set(`scores:${sharedIdOf(ASH)}`, 'garbage');
    await look(scene, ASH);
    expect(await scoresOn(scene, crowdId(2))).toEqual([2]);
  });
});

test('an unreadable page is logged once, blocks nobody, and goes with a deleted trainer whom it may name', async () => {
  const scene = crowdedGame();
  await scene.give(scene.visit(ASH, SERVER), 1);
  await scene.give(scene.visit(MISTY, SERVER), 1, 2, 3);
  const page = `standings:${laneOf(SERVER, ASH)}:0`;
  scene.rows.set(page, scene.rows.get(page).slice(0, -5));
  await scene.give(scene.visit(ASH, SERVER), 2);
  expect(await scoresOn(scene, SERVER)).toEqual([3]);
  expect((await look(scene, ASH)).own).toMatchObject({ score: 2, place: 2 });
  expect(scene.logs).toHaveLength(1);
  await deleteTrainer(scene.visit(ASH));
  expect(scene.keysNaming(ASH)).toEqual([]);
});

test("a lane's unreadable count is worked out from its pages", async () => {
  const scene = crowdedGame();
  writeBoard(scene.rows, SERVER, rivals(100));
  scene.rows.set(`board:${laneOf(SERVER, ASH)}`, 'garbage');
  expect((await look(scene, ONLOOKER)).ranked).toBe(100);
  await scene.give(scene.visit(ASH, SERVER), 1);
  expect((await look(scene, ONLOOKER)).ranked).toBe(101);
});

test("a result that a wrong clock dated far ahead is not on today's board, and keeps no later one off it", async () => {
  const scene = crowdedGame();
  const solve = (day) =>
    play(scene.visit(ASH, SERVER), async ({ trainer }) => Object.assign(trainer.daily, { day, rounds: 9 }));
  const today = dayOf(scene.game.now());
  await solve(today + 400);
  expect((await look(scene, ONLOOKER, SERVER, 'daily')).ranked).toBe(0);
  await solve(today);
  expect((await look(scene, ONLOOKER, SERVER, 'daily')).ranked).toBe(1);
});

describe('a weekly board', () => {
  const weekly = async (scene, server = SERVER, board = 'week-species') =>
    (await look(scene, ONLOOKER, server, board)).top.map(({ id, score }) => [id, score]);

  test('starts again on Monday, when a newcomer can top it', async () => {
    const scene = crowdedGame();
    await scene.give(scene.visit(ASH, SERVER), ...numbersUpTo(100));
    const now = scene.game.now();
    const monday = nextMonday(dayOf(now)) * DAY;
    expect(new Date(monday).getUTCDay()).toBe(1);
    scene.game.pass(monday - now - 1);
    expect(await weekly(scene)).toEqual([[ASH, 100]]);
    scene.game.pass(1);
    expect(await weekly(scene)).toEqual([]);
    await scene.give(scene.visit(ASH), 1, 101);
    await scene.give(scene.visit(MISTY, SERVER), 1, 2);
    expect(await weekly(scene)).toEqual([
      [MISTY, 2],
      [ASH, 1],
    ]);
  });

  test("shows the asker's present score on a large board, and a win in every one of their servers", async () => {
    const scene = crowdedGame();
    await scene.give(scene.visit(ASH), 1);
    enterOnBoards(scene.rows, ASH, serverIds(5), rivals(LARGE_BOARD + 1).slice(1));
    await look(scene, MISTY);
    await play(scene.visit(ASH), (turn) => postWin(turn, 'spawns'));
    expect((await look(scene, ASH, SERVER, 'week-spawns')).own).toMatchObject({ score: 1, place: 1 });
    expect(await weekly(scene, crowdId(4), 'week-spawns')).toEqual([[ASH, 1]]);
  });

  test('is looked at without a write, in whatever order its scores were made', async () => {
    const scene = crowdedGame();
    await play(scene.visit(ASH, SERVER), (turn) => postWin(turn, 'raids', 'raids'));
    await scene.give(scene.visit(ASH, SERVER), 1);
    scene.seen.commits.length = 0;
    await look(scene, ASH);
    expect(scene.seen.commits).toEqual([]);
  });

  test('costs nothing for a species that is not new', async () => {
    const scene = crowdedGame();
    await scene.give(scene.visit(ASH, SERVER), 1);
    scene.seen.reads.length = 0;
    await scene.give(scene.visit(ASH, SERVER), 1);
    const touched = [...scene.seen.reads.flat(), ...scene.seen.commits.at(-1).keys()];
    expect(touched.filter((key) => /^(tally|standings|scores):/.test(key))).toEqual([]);
  });

  test.each([
    ['a wrong clock', (scene) => scene.game.pass(-400 * DAY)],
    ['an unreadable tally', (scene) => scene.rows.set(`tally:${ASH}`, 'garbage')],
  ])('counts afresh after %s', async (_, mishap) => {
    const scene = crowdedGame();
    await scene.give(scene.visit(ASH, SERVER), 1, 2, 3);
    mishap(scene);
    await scene.give(scene.visit(ASH, SERVER), 4);
    expect(await weekly(scene)).toEqual([[ASH, 1]]);
  });
});
