// What changes on the page with the player and their language, and what must stay in reach on the smallest phone.
import { Events } from 'discord.js';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { players } from '../../src/playground/players.ts';
import { startPlayground } from '../../src/playground/playground.ts';
import { row, startTinyBot } from '../playground/tiny-bot.ts';
import { words } from '../support/content.ts';
import { launchChromium, phone } from './chromium.ts';
import { visit } from './visitor.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

/** Every command is answered with `reply`. */
async function open(reply = {}, device = phone) {
  const { standIn, client } = await startTinyBot();
  client.on(Events.InteractionCreate, (interaction) => interaction.reply(reply));
  const playground = await startPlayground(standIn, words, 0);
  const visitor = await visit(browser, playground.url, device);
  onTestFinished(async () => {
    await visitor.page.close();
    await playground.stop();
    expect([...visitor.troubles, ...standIn.faults]).toEqual([]);
  });
  return { ...visitor, standIn };
}

test("the page's words and times follow the player's language, and not the browser's", async () => {
  const { page, box, last, send, speak, switchTo } = await open({
    content: `<t:${Math.round(Date.now() / 1000) + 7200}:R> <t:1700049600:D>`,
  });
  await speak('Deutsch');
  await send('/go');
  expect(await last.innerText()).toMatch(/Robin\s+hat\s+\/go\s+verwendet.*in 2 Stunden \d+\. November 2023/s);
  expect(await box.getAttribute('placeholder')).toBe('Nachricht an #general');
  expect(await page.locator('html').getAttribute('lang')).toBe('de');
  await page.getByRole('heading', { name: 'Willkommen in #general!' }).waitFor();

  await switchTo('Juniper');
  await expect.poll(() => last.innerText()).toMatch(/Robin\s+used\s+\/go.*in 2 hours November \d+, 2023/s);
});

test('a half-typed line does not pass to the next player', async () => {
  const { box, switchTo } = await open();
  await box.fill('my secret');
  await switchTo('Juniper');
  await expect.poll(() => box.inputValue()).toBe('');
});

test('five players can take a seat', async () => {
  const { page, send, switchTo, standIn } = await open();
  await switchTo('More players');
  await page.getByRole('navigation').getByRole('button', { name: 'Robin' }).click();
  for (const { name } of players) {
    await send(`I am ${name}`);
    await page.getByTitle('Switch to the next player').click();
  }
  expect(new Set(standIn.messages().map(({ author }) => author.id)).size).toBe(5);
});

test('on the smallest phone, a menu opens inside the chat wherever it stands', async () => {
  const options = Array.from({ length: 25 }, (_, at) => ({ label: `Option ${at}`, value: `${at}` }));
  const components = [...'abcde'].map((id) => row({ type: 3, custom_id: id, options, max_values: 5 }));
  const small = { ...phone, viewport: { width: 320, height: 568 } };
  const { page, last, send } = await open({ content: 'Pick', components }, small);
  await send('/go');
  const chat = await page.locator('.scroller').boundingBox();
  for (const menu of await last.getByRole('combobox').all()) {
    await menu.tap();
    const { y, height } = await last.locator('.popup').boundingBox();
    expect(y).toBeGreaterThanOrEqual(chat.y);
    expect(y + height).toBeLessThanOrEqual(chat.y + chat.height);
    const select = await last.getByRole('button', { name: 'Select', exact: true }).boundingBox();
    expect(select.y + select.height).toBeLessThanOrEqual(y + height);
    await page.keyboard.press('Escape');
  }
});

test("a busy channel leaves a DM's messages on the page", async () => {
  const { page, last, send, switchTo, standIn } = await open();
  await switchTo(/Tallgrass$/);
  await send('Keep me');
  const talker = standIn.as(players[1], standIn.channels.general);
  for (let said = 0; said < 201; said++) talker.say(`Line ${said}`);
  await page.reload();
  await last.getByText('Keep me').waitFor();
  await switchTo('general');
  await expect.poll(() => page.getByRole('article').count()).toBe(200);
});
