// The page against a scripted bot, so that every kind of payload is covered whatever the game sends.
import { readFileSync } from 'node:fs';
import { Events, MessageFlags } from 'discord.js';
import { PNG } from 'pngjs';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { players } from '../../src/playground/players.ts';
import { startPlayground } from '../../src/playground/playground.ts';
import { aButton, aModal, aSelect, row, startTinyBot } from '../playground/tiny-bot.ts';
import { words } from '../support/content.ts';
import { desktop, launchChromium, phone } from './chromium.ts';
import { visit } from './visitor.ts';

const browser = await launchChromium();
afterAll(() => browser.close());

/** `/go` answers with `reply`. Everything else says what it received, and a control also makes `edit`. */
async function open(reply = {}, device = desktop, edit = {}) {
  const { standIn, client } = await startTinyBot();
  client.on(Events.InteractionCreate, (interaction) => {
    const { commandName, customId, options } = interaction;
    if (interaction.isAutocomplete())
      return interaction.respond([{ name: `Oran (${options.getFocused()})`, value: 'oran' }]);
    if (commandName === 'go') return interaction.reply(reply);
    if (commandName) return interaction.reply(options.data[0].options.map((o) => `${o.name}=${o.value}`).join(' '));
    if (customId === 'Rename') return interaction.showModal(aModal());
    const received = interaction.values ?? interaction.fields?.getTextInputValue('name') ?? customId;
    return interaction.update({ content: `Got ${received}`, ...edit });
  });
  const playground = await startPlayground(standIn, words, 0);
  const visitor = await visit(browser, playground.url, device);
  onTestFinished(async () => {
    await visitor.page.close();
    await playground.stop();
    expect([...visitor.troubles, ...standIn.faults]).toEqual([]);
  });
  const keys = async (...names) => {
    for (const name of names) await visitor.page.keyboard.press(name);
  };
  return { ...visitor, standIn, keys };
}

const markdown = `## Heading
**bold _both_** *slanted* ~~struck~~ \`a*b*\` \\*plain\\* snake_case_name [guide](https://example.test/a)
<@${players[1].id}> <t:${Math.round(Date.now() / 1000) + 7200}:R>
> quoted
- one
- two
-# small
\`\`\`js
**code**
\`\`\``;

const fullMessage = {
  content: markdown,
  embeds: [
    {
      color: 0xff8800,
      author: { name: 'Author' },
      title: 'W'.repeat(80),
      fields: ['A', 'B', 'C'].map((name) => ({ name, value: 'value', inline: true })),
      image: { url: 'attachment://scene.png' },
      thumbnail: { url: 'https://example.test/outside.png' },
      footer: { text: 'Footer' },
    },
  ],
  files: [
    { name: 'scene.png', description: 'A meadow', attachment: PNG.sync.write(new PNG({ width: 600, height: 300 })) },
    { name: 'trainer.json', attachment: Buffer.from('{"pokemon":[]}') },
  ],
  components: [row(...['A', 'B', 'C', 'D', 'E'].map((letter) => aButton(letter.repeat(60)))), row(aSelect(['a']))],
};

test('markdown, embeds, pictures and downloads are drawn', async () => {
  const { page, send, last } = await open(fullMessage);
  await send('/go');
  const drawn = (selector) => last.locator(selector).allInnerTexts();
  const expected = {
    '.heading-2': ['Heading'],
    strong: ['bold both'],
    em: ['both', 'slanted'],
    s: ['struck'],
    code: ['a*b*'],
    'a[href="https://example.test/a"]': ['guide'],
    '.markdown .mention': ['@Juniper'],
    '.timestamp': ['in 2 hours'],
    li: ['one', 'two'],
    '.subtext': ['small'],
    pre: ['**code**'],
    dt: ['A', 'B', 'C'],
  };
  for (const [selector, texts] of Object.entries(expected)) expect(await drawn(selector), selector).toEqual(texts);
  expect(await last.locator('blockquote').innerText()).toContain('quoted');
  expect(await last.innerText()).toContain('*plain* snake_case_name');
  expect(await last.getByAltText('A meadow').evaluate((img) => img.naturalWidth)).toBe(600);

  const [download] = await Promise.all([page.waitForEvent('download'), last.getByText('trainer.json').click()]);
  expect(download.suggestedFilename()).toBe('trainer.json');
  expect(readFileSync(await download.path(), 'utf8')).toBe('{"pokemon":[]}');
});

test('nothing overflows a phone', async () => {
  const { page, send, switchTo } = await open(fullMessage, phone);
  await switchTo('safari');
  await send('/go');
  await send('w'.repeat(300));
  const rightmost = await page
    .locator('main, main *')
    .evaluateAll((all) => Math.max(...all.map((one) => one.getBoundingClientRect().right)));
  expect(rightmost).toBeLessThanOrEqual(390);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("a player's text stays text", async () => {
  const { send, last } = await open();
  const typed = '<img src=x onerror=alert(1)><script>alert(2)</script> [a](javascript:alert(3))';
  await send(typed);
  expect(await last.locator('.markdown').innerText()).toBe(typed);
  expect(await last.locator('.markdown *').count()).toBe(0);
});

test('the keyboard alone fills in a command, with autocomplete and every kind of option', async () => {
  const { page, last, keys, answered, standIn } = await open();
  const type = async (words, offered) => {
    await page.keyboard.type(words);
    await page.getByRole('option', { name: offered, selected: true }).waitFor();
    await keys('Enter');
  };
  await type('/giv', '/give berry');
  await type('or', 'Oran (or)');
  await type('count:2 wrapped:f', 'False');
  await type('to:jun', '@Juniper');
  await type('where:saf', '#safari');
  await keys('Tab');
  await type('', 'Large one');
  await answered(() => keys('Enter'));
  const received = `kind=oran count=2 wrapped=false to=${players[1].id} where=${standIn.channels.safari} size=large`;
  expect(await last.innerText()).toContain(received);
});

test('the keyboard has its place from the moment that something is drawn', async () => {
  const { page, send, press } = await open({ components: [row(aButton('Once'))] }, desktop, {
    components: [row(aSelect(['a']))],
  });
  // An observer runs straight after a render, sooner than the quickest typist and than any deferred effect.
  await page.addInitScript(() => {
    window.focused = {};
    new MutationObserver(() => {
      if (document.querySelector('textarea') && !window.focused.atFirst) {
        dispatchEvent(new KeyboardEvent('keydown', { key: '/' }));
        window.focused.atFirst = document.activeElement.tagName;
      }
      if (document.querySelector('[role=combobox]')) window.focused.afterEdit ??= document.activeElement.role;
    }).observe(document, { childList: true, subtree: true });
  });
  await page.reload();
  await send('/go');
  await press('Once');
  expect(await page.evaluate(() => window.focused)).toEqual({ atFirst: 'TEXTAREA', afterEdit: 'combobox' });
});

test('a command that Discord would not send is explained and kept', async () => {
  const { page, box, send } = await open();
  await send('/give berry kind:oran count:0');
  expect(await page.getByRole('alert').innerText()).toContain('at least 1');
  expect(await box.inputValue()).toBe('/give berry kind:oran count:0');
});

test('the keyboard alone works menus, buttons and a modal', async () => {
  const channels = { type: 8, custom_id: 'where' };
  const components = [row(aButton('Rename')), row(channels), row(aSelect(['a', 'b', 'c'], { max_values: 2 }))];
  const { page, send, last, box, keys, answered, standIn } = await open({ components });
  await send('/go');
  await box.focus();
  await answered(() => keys('Shift+Tab', 'Shift+Tab', 'Enter', 'Space', 'ArrowUp', 'Space', 'Enter'));
  expect(await last.innerText()).toContain('Got a,c');
  await answered(() => keys('Shift+Tab', 'ArrowDown', 'ArrowDown', 'Enter'));
  expect(await last.innerText()).toContain(`Got ${standIn.channels.safari}`);
  await answered(() => keys('Shift+Tab', 'Enter'));
  await page.keyboard.type('Sparky\n');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await last.getByText('Got Sparky').waitFor();
});

test('a private reply is shown to its player alone, in its own channel', async () => {
  const { page, send, switchTo, button } = await open({ content: 'Psst', flags: MessageFlags.Ephemeral });
  const shown = () => page.getByRole('article').count();
  await send('/go');
  await switchTo('Juniper');
  expect(await shown()).toBe(0);
  await switchTo('Robin');
  await switchTo('Tallgrass');
  expect(await shown()).toBe(0);
  await switchTo('general');
  expect(await shown()).toBe(1);
  await button('Dismiss message').click();
  await page.getByRole('article').waitFor({ state: 'detached' });
});

test("only the manager is offered a manager's command, and only in the server", async () => {
  const { page, box, switchTo } = await open();
  const offered = async () => {
    await box.fill('/');
    await page.getByRole('option', { name: '/go' }).waitFor();
    return page.getByRole('option', { name: '/admin' }).count();
  };
  expect(await offered()).toBe(1);
  await switchTo('Tallgrass');
  expect(await offered()).toBe(0);
  await switchTo('general');
  await switchTo('Kai');
  expect(await offered()).toBe(0);
});
