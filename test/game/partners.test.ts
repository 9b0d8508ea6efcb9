import { expect, test } from 'vitest';
import { DAY } from '../../src/engine/calendar.ts';
import { MEMORY, MOST_PARTNERS, PARTINGS_PER_MOVE, partWithSome } from '../../src/game/partners/partners.ts';
import { play } from '../../src/game/play.ts';
import { startTrade } from '../../src/modes/trade/moves/trade.ts';
import { addPartners, crowdId } from '../support/crowds.ts';
import { crowdedGame } from './crowded-game.ts';

const [ASH, MISTY, BROCK] = ['1001', '1002', '1003'].map((end) => `90000000000000${end}`);

async function withPartners(count, age) {
  const scene = crowdedGame();
  const { game, rows, visit, give } = scene;
  await give(visit(ASH), 1);
  addPartners(rows, ASH, count, game.now() - age);
  return {
    ...scene,
    invite: (host, id) => startTrade(visit(host), { id, name: 'Guest', bot: false }),
    partners: () => play(visit(ASH), async ({ trainer }) => Object.keys(trainer.partners)),
  };
}

test.each([
  ['inviting', ASH, MISTY],
  ['being invited', MISTY, ASH],
])('%s erases every trace of a partner from over a week ago, and of no other', async (_, host, guest) => {
  const { game, invite, partners, keysNaming } = await withPartners(1, MEMORY);
  await invite(host, guest);
  expect(keysNaming(crowdId(0))).toHaveLength(3);
  game.pass(1);
  await invite(host, guest);
  expect(keysNaming(crowdId(0))).toEqual([]);
  expect(await partners()).toEqual([MISTY]);
});

test('a meeting that a wrong clock dated far ahead is forgotten a week after the next', async () => {
  const { game, invite, partners } = await withPartners(1, -400 * DAY);
  await invite(ASH, MISTY);
  game.pass(MEMORY + 1);
  await invite(ASH, BROCK);
  expect(await partners()).toEqual([BROCK]);
});

test('with 5,500 old partners a trade opens, in a commit of few records', async () => {
  const { seen, invite, partners } = await withPartners(5500, 30 * DAY);
  expect(await invite(ASH, MISTY)).toMatchObject({ stage: 'open' });
  expect(seen.commits.at(-1).size).toBe(3 + 3 * PARTINGS_PER_MOVE);
  expect(await partners()).toHaveLength(5501 - PARTINGS_PER_MOVE);
});

test("past a day's limit a new partner is refused, on either side, until the next day", async () => {
  const { game, invite, keysNaming } = await withPartners(MOST_PARTNERS, 0);
  const refusal = { refused: 'too-many-partners', name: `Trainer ${ASH}`, most: MOST_PARTNERS };
  expect([await invite(ASH, MISTY), await invite(MISTY, ASH)]).toEqual([refusal, refusal]);
  expect(keysNaming(MISTY)).toEqual([]);
  expect(await invite(ASH, crowdId(0))).toMatchObject({ stage: 'open' });
  game.pass(DAY + 1);
  expect(await invite(ASH, MISTY)).toMatchObject({ stage: 'open' });
  expect(keysNaming(crowdId(1))).toEqual([]);
});

test('a deletion parts with a few at a time, settles each first, and leaves few for its last step', async () => {
  const { seen, visit, partners } = await withPartners(200, 0);
  const settled = new Set();
  let more = true;
  while (more) more = await play(visit(ASH), (turn) => partWithSome(turn, async (_, pair) => settled.add(pair)));
  expect(await partners()).toHaveLength(PARTINGS_PER_MOVE);
  expect(settled.size).toBe(200 - PARTINGS_PER_MOVE);
  expect(Math.max(...seen.commits.map(({ size }) => size))).toBe(1 + 3 * PARTINGS_PER_MOVE);
});
