import { readFileSync } from 'node:fs';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../support/table.ts';
import { desktop, launchChromium, phone } from './chromium.ts';
import { fightOn, guess, openGame } from './game.ts';
import { visit } from './visitor.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

async function play(device = desktop) {
  const folder = scratchFolder();
  let game = await openGame(folder);
  const visitor = await visit(browser, game.url, device);
  const { page, last, send } = visitor;
  onTestFinished(async () => {
    await page.close();
    await game.stop();
    expect(visitor.troubles).toEqual([]);
  });

  async function restart() {
    await game.stop();
    await page.getByRole('status').waitFor();
    game = await openGame(folder, { port: Number(new URL(game.url).port) });
    await page.getByRole('status').waitFor({ state: 'detached' });
  }
  async function exported() {
    await send('/account export');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      last.getByText('trainer.json').last().click(),
    ]);
    return JSON.parse(readFileSync(await download.path(), 'utf8'));
  }
  return { ...visitor, restart, exported };
}

const pictureLoaded = (message) =>
  message.locator('.picture').evaluate((img) => img.naturalWidth > 0 && img.alt !== '');

test('a newcomer catches a Pokémon from the greeting, and transfers it', async () => {
  const visitor = await play();
  const { page, last, box, answered, exported } = visitor;
  await answered(() => page.getByRole('button', { name: '/search' }).click());
  expect(await pictureLoaded(last)).toBe(true);
  const name = await guess(visitor);
  expect(await last.innerText()).toContain(`You caught ${name}!`);
  const [caught] = (await exported()).pokemon;
  expect(caught.name).toBe(name);

  await box.fill(`/transfer species:${name.slice(0, 3)}`);
  await page.getByRole('option', { name }).first().click();
  await page.keyboard.type(`cp:${caught.cp}`);
  await answered(() => page.getByRole('button', { name: 'Send', exact: true }).click());
  await visitor.press('Transfer it');
  expect(await exported()).toMatchObject({ pokemon: [], pokedex: [{ name, candies: 4 }] });
});

test('a whole battle is fought on a phone', async () => {
  const visitor = await play(phone);
  const { page, last, send, press } = visitor;
  await send('/battle');
  await last.getByRole('combobox').first().tap();
  for (const name of ['Bulbasaur', 'Charmander']) await last.getByRole('option', { name }).tap();
  await press('Select');
  await press('Fill the rest at random');
  expect(await last.innerText()).toMatch(/Bulbasaur.*Charmander/s);
  expect(await pictureLoaded(last)).toBe(true);
  for (let move = 0; move < 60 && !/(You|CPU) won/.test(await last.innerText()); move++) {
    expect(await page.locator('.scroller').evaluate((scroller) => scroller.scrollWidth)).toBeLessThanOrEqual(390);
    await fightOn(visitor);
  }
  expect(await last.innerText()).toMatch(/(You|CPU) won/);
  expect(await page.getByRole('article').count()).toBe(1);
});

test('the keyboard alone searches and guesses, and keeps its place', async () => {
  const { page, last, answered } = await play();
  await answered(() => page.keyboard.type('/search\n'));
  const focusedNumber = last.locator('button:focus', { hasText: /^#\d+$/ });
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Shift+Tab');
  expect(await focusedNumber.count()).toBe(1);
  await answered(() => page.keyboard.press('Enter'));
  expect(await last.innerText()).toMatch(/caught|escaped/);
  await last.locator('button:focus').waitFor();
});

test('after a restart the page reconnects, and the buttons on it still work', async () => {
  const visitor = await play();
  await visitor.send('/search');
  await visitor.restart();
  const name = await guess(visitor);
  await visitor.restart();
  await visitor.page.reload();
  expect(await visitor.last.innerText()).toContain(`You caught ${name}!`);
  await visitor.switchTo('Tallgrass');
  expect((await visitor.exported()).pokemon).toMatchObject([{ name }]);
});
