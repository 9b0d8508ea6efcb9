// The page keeps a player's place through other people's moves, more tabs and restarts.
import { Events } from 'discord.js';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../src/playground/playground.ts';
import { aButton, aModal, aSelect, row, startTinyBot } from '../playground/tiny-bot.ts';
import { words } from '../support/content.ts';
import { desktop, launchChromium, phone } from './chromium.ts';
import { visit } from './visitor.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

/** Robin at the page, where `/go` answers with `reply`. `edit` changes that answer, as somebody else's move would. */
async function open(reply = { content: 'Gone' }, device = desktop) {
  const { standIn, client } = await startTinyBot();
  const received = [];
  let command;
  client.on(Events.InteractionCreate, (interaction) => {
    if (interaction.isChatInputCommand()) {
      command = interaction;
      return interaction.reply(reply);
    }
    if (interaction.customId === 'Rename') return interaction.showModal(aModal());
    received.push(interaction.values ?? interaction.customId);
    return interaction.update({ content: `Got ${received.at(-1)}` });
  });
  let playground = await startPlayground(standIn, words, 0);
  const { url } = playground;
  const context = await browser.newContext({ locale: 'en-US', ...device });
  const openTab = () => visit({ newPage: () => context.newPage() }, url);
  const visitor = await openTab();
  onTestFinished(async () => {
    await context.close();
    await playground.stop();
    expect([...visitor.troubles, ...standIn.faults]).toEqual([]);
  });
  return {
    ...visitor,
    received,
    openTab,
    stop: () => playground.stop(),
    async restart() {
      playground = await startPlayground(standIn, words, Number(new URL(url).port));
    },
    async edit(changes) {
      await command.editReply(changes);
      await visitor.page.getByText(changes.content).waitFor();
    },
  };
}

const hasFocus = (locator) => locator.evaluate((element) => element.contains(document.activeElement));
const menuOf = (placeholder, values, id = placeholder) => row(aSelect(values, { placeholder, custom_id: id }));
const accept = row(aButton('Accept'));

test("somebody else's move leaves a menu open, on the same option", async () => {
  const { page, send, last, edit, answered, received } = await open({
    components: [menuOf('Mine', ['a', 'b']), accept],
  });
  await send('/go');
  const mine = last.getByRole('combobox', { name: 'Mine' });
  await mine.click();
  await page.keyboard.press('ArrowDown');
  const theirs = [menuOf('Their Pokémon', ['x']), menuOf('Their candy', ['y'])];
  for (const [step, above] of [theirs, [], theirs.slice(1)].entries()) {
    const components = [...above, menuOf('Mine', ['new', 'a', 'b'], `mine:${step}`), accept];
    await edit({ content: `Move ${step}`, embeds: step === 0 ? [{ title: 'Offer' }] : [], components });
    expect([await mine.getAttribute('aria-expanded'), await hasFocus(mine)]).toEqual(['true', true]);
  }
  await answered(() => page.keyboard.press('Enter'));
  expect(received).toEqual([['b']]);
});

test("somebody else's move leaves the focus on a button, or beside it if the button goes", async () => {
  const { page, send, last, button, edit } = await open({ components: [accept] });
  await send('/go');
  await button('Accept').focus();
  await edit({ content: 'Offered', components: [menuOf('Theirs', ['x']), accept] });
  expect(await hasFocus(button('Accept'))).toBe(true);

  await edit({ content: 'Withdrawn', components: [menuOf('Theirs', ['x'])] });
  const theirs = last.getByRole('combobox');
  expect([await hasFocus(last), await hasFocus(theirs)]).toEqual([true, false]);
  await page.keyboard.press('Tab');
  expect(await hasFocus(theirs)).toBe(true);
});

test("other people's chat leaves a reader where they are, and their own takes them to the bottom", async () => {
  const { page, send, last, openTab } = await open();
  const juniper = await openTab();
  await juniper.switchTo('Juniper');
  const scroller = page.locator('.scroller');
  const scrolled = () => scroller.evaluate(({ scrollTop }) => scrollTop);
  const hear = async (words) => {
    await juniper.send(words);
    await last.getByText(words).waitFor();
  };
  await juniper.send(`Once upon a time${'\nand then'.repeat(80)}`);
  await hear('The end');
  expect(await scrolled()).toBe(0);

  const story = page.getByRole('article').first();
  await scroller.evaluate((element) => element.scrollTo({ top: -500 }));
  const before = await story.boundingBox();
  await hear('Anybody there?');
  expect(Math.abs((await story.boundingBox()).y - before.y)).toBeLessThanOrEqual(1);
  await send('Here');
  expect(await scrolled()).toBe(0);
});

test('the drawer of a phone keeps Tab out of the page behind it, and closes on Esc or a wider window', async () => {
  const { page, send } = await open(undefined, phone);
  const toggle = page.getByRole('button', { name: 'Channels and players' });
  const drawer = page.getByRole('navigation');
  await toggle.tap();
  expect(await hasFocus(drawer)).toBe(true);
  for (let presses = 0; presses < 12; presses++) {
    await page.keyboard.press('Tab');
    expect(await hasFocus(page.locator('main'))).toBe(false);
  }
  await page.keyboard.press('Escape');
  await drawer.waitFor({ state: 'hidden' });
  expect(await hasFocus(toggle)).toBe(true);

  await toggle.tap();
  await page.setViewportSize(desktop.viewport);
  await page.locator('main:not([inert])').waitFor();
  await send('Still here');
});

test('eight tabs of one browser all play', async () => {
  const { last, openTab } = await open();
  const tabs = [];
  while (tabs.length < 7) tabs.push(await openTab());
  await tabs.at(-1).send('/go');
  for (const newest of [last, ...tabs.map((tab) => tab.last)]) {
    await expect.poll(() => newest.innerText(), { timeout: 20_000 }).toContain('Gone');
  }
});

test('"not running" goes when the playground is back, and what was typed stays', async () => {
  const { page, box, send, press, button, stop, restart } = await open({
    components: [row(aButton('Rename'), aButton('Accept'))],
  });
  const notices = page.getByText(/is not running|has stopped/);
  const noticesCome = (count) => expect.poll(() => notices.count(), { timeout: 20_000 }).toBe(count);
  await send('/go');
  await stop();
  await button('Accept').click();
  await box.fill('Hello');
  await box.press('Enter');
  await noticesCome(3);
  await restart();
  await noticesCome(0);
  expect(await box.inputValue()).toBe('Hello');

  await press('Rename');
  await stop();
  await page.keyboard.type('Sparky\n');
  await noticesCome(2);
  await restart();
  await noticesCome(0);
  await page.keyboard.press('Enter');
  await page.getByText('Got form').waitFor();
});

test('the player switch is big enough for a thumb', async () => {
  const { page } = await open(undefined, phone);
  await page.getByRole('button', { name: 'Robin' }).tap();
  await page.getByRole('button', { name: 'Juniper' }).tap();
  const { width, height } = await page.getByRole('button', { name: 'Kai' }).boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
});
