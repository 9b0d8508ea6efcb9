import { expect, test } from 'vitest';
import { giveCoins } from '../support/give.ts';
import { askToBuy, sellerOf } from '../support/market.ts';
import { guesses } from '../support/moves.ts';
import { text } from '../support/player.ts';
import { openTable } from '../support/table.ts';

const PIKACHU = 25;
const SLOTS = 2;

test("moves that wait for one record leave the router's slots to those that do not", async () => {
  let finishSale;
  const saleMayFinish = new Promise((resolve) => {
    finishSale = resolve;
  });
  const wrapDatabase = (database) => ({
    ...database,
    async commit(commit) {
      if ([...commit.writes.keys()].some((key) => key.startsWith('prices:'))) await saleMayFinish;
      return database.commit(commit);
    },
  });
  const queue = { running: SLOTS, waiting: 50, longestWaitMs: 2000 };
  const table = await openTable({ parts: { wrapDatabase, queue } });
  await sellerOf(table, { number: PIKACHU, price: 10 });
  const buyers = Array.from({ length: 3 * SLOTS }, () => table.player());
  const questions = [];
  for (const buyer of buyers) {
    await giveCoins(table, buyer, 10);
    questions.push(await askToBuy(buyer, PIKACHU));
  }

  const buying = Promise.all(buyers.map((buyer, at) => buyer.press(questions[at], /^Buy for/)));
  const { message: strangers } = await table.player().command('search');
  finishSale();
  const told = (await buying).map(({ message }) => text(message));
  expect(guesses(strangers)).toHaveLength(3);
  expect(told.filter((words) => words.includes('is yours'))).toHaveLength(1);
  expect(told.filter((words) => words.includes('is busy'))).toEqual([]);
});
