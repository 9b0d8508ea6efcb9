import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { play } from '../../src/game/play.ts';
import { earnCoins } from '../../src/game/shop/coins.ts';
import { players } from '../../src/playground/players.ts';
import { openDatabase } from '../../src/store/open.ts';
import { createStore } from '../../src/store/store.ts';
import { memoryGame } from '../support/memory-game.ts';
import { scratchFolder } from '../support/table.ts';
import { visitBy } from '../support/world.ts';
import { launchChromium, phone } from './chromium.ts';
import { guess, openGame } from './game.ts';
import { visit } from './visitor.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

/** Saves 100 coins for each player, before the playground opens the file. */
async function givePocketMoney(folder) {
  const database = await openDatabase(`sqlite://${join(folder, 'playground.sqlite')}`);
  const game = { ...memoryGame(1), store: createStore(database) };
  for (const player of players) await play(visitBy(game, player), (turn) => earnCoins(turn, 'gift', 100));
  await database.close();
}

/** Robin, Juniper and Kai, each on their own phone and in their own DM. */
async function meet() {
  const folder = scratchFolder();
  await givePocketMoney(folder);
  const game = await openGame(folder);
  const visitors = [];
  onTestFinished(async () => {
    for (const { page } of visitors) await page.close();
    await game.stop();
    expect(visitors.flatMap(({ troubles }) => troubles)).toEqual([]);
  });
  for (const { name } of players) {
    const visitor = await visit(browser, game.url, phone);
    visitors.push(visitor);
    await visitor.switchTo(name);
    await visitor.switchTo(/Tallgrass|DM/);
  }
  return visitors;
}

/** Sells the player's newest Pokémon, starting from Home. */
async function sell({ page, send, press, choose, answered }, price) {
  await send('/profile');
  await press('Market');
  await press('Sell…');
  await choose();
  await press('Set a price');
  const form = page.getByRole('dialog');
  await form.getByRole('textbox').fill(String(price));
  await answered(() => form.getByRole('button', { name: 'Submit' }).click());
  await press(`List for ${price} coins`);
}

async function lookAt({ send, choose }, species) {
  await send('/market');
  await choose(species, 'See the offers');
  await choose(undefined, 'Look at an offer');
}

test('three players sell and buy, and one of them comes too late', async () => {
  const [robin, juniper, kai] = await meet();
  await robin.send('/search');
  const species = await guess(robin);
  await sell(robin, 40);

  await lookAt(juniper, species);
  await lookAt(kai, species);
  await juniper.press('Buy for 40 coins');
  expect(await juniper.last.innerText()).toContain(`${species} is yours!`);
  await kai.press('Buy for 40 coins');
  expect(await kai.last.innerText()).toContain('You paid nothing');

  await sell(juniper, 60);
  await lookAt(kai, species);
  expect(await kai.last.innerText()).toContain('Recent prices: 40');
  await kai.press('Buy for 60 coins');
  await sell(kai, 90);
  await kai.choose(species, 'Take one back');
  expect(await kai.last.innerText()).toMatch(/back in your box.*You have 40 coins/s);

  await robin.send('/market');
  expect(await robin.last.innerText()).toMatch(/You sold .* 38 coins.*You have 138 coins/s);
  await juniper.send('/market');
  expect(await juniper.last.innerText()).toMatch(/You sold .* 57 coins.*You have 117 coins/s);
}, 180_000);
