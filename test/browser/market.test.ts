import { afterAll, expect, test } from 'vitest';
import { earnCoins } from '../../src/game/coins/coins.ts';
import { players } from '../../src/playground/players.ts';
import { scratchFolder } from '../support/table.ts';
import { launchChromium } from './chromium.ts';
import { guess } from './game.ts';
import { openOnPhones, prepareSave } from './phones.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

/** Robin, Juniper and Kai, each on their own phone and in their own DM, with 100 coins. */
async function meet() {
  const folder = scratchFolder();
  for (const player of players) await prepareSave(folder, player, (turn) => earnCoins(turn, 'gift', 100));
  const visitors = await openOnPhones(browser, folder, 3);
  for (const visitor of visitors) await visitor.switchTo(/Tallgrass|DM/);
  return visitors;
}

/** Sells the player's newest Pokémon, starting from Home. */
async function sell({ page, send, press, choose, answered }, price) {
  await send('/profile');
  await press('More…');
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
});
