// Draws every screen of the gallery at phone width. The pictures go to var/gallery, to be looked at.
import { join } from 'node:path';
import { ButtonStyle } from 'discord.js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packageRoot } from '../../src/content/files.ts';
import { players } from '../../src/playground/players.ts';
import { startPlayground } from '../../src/playground/playground.ts';
import { startStandIn } from '../../src/playground/stand-in/stand-in.ts';
import { gallery, openScene } from '../gallery/gallery.ts';
import { buttons } from '../support/player.ts';
import { launchChromium, phone } from './chromium.ts';

const TALLEST = 1000;
/** German runs longest, and Japanese widest. ONLY_LANGUAGE names another of Discord's locales to try in their place. */
const TALL_LOCALES = process.env.ONLY_LANGUAGE ? [process.env.ONLY_LANGUAGE] : ['de', 'ja'];

let browser;
let page;
beforeAll(async () => {
  browser = await launchChromium();
  page = await browser.newPage({ ...phone, locale: 'en-US', viewport: { width: phone.viewport.width, height: 1400 } });
});
afterAll(() => browser.close());

/** Shows one message in the page. Gives its height, and where its buttons are, measured from its top and its bottom. */
async function measure(table, message, pictureName) {
  const origin = message.origin && { ...message.origin, person: players[0] };
  const standIn = await startStandIn({ history: [{ ...message, origin, channelId: table.discord.channels.general }] });
  const playground = await startPlayground(standIn, 0);
  try {
    await page.goto(playground.url);
    const article = page.getByRole('article');
    await article.waitFor();
    await page.waitForFunction(() => [...document.images].every((image) => image.complete));
    if (pictureName) await article.screenshot({ path: join(packageRoot, 'var', 'gallery', `${pictureName}.png`) });
    return await article.evaluate((element) => {
      const frame = element.getBoundingClientRect();
      const drawn = [...element.querySelectorAll('button:not([role=combobox]), a.button')].filter(
        (one) => !one.closest('.only-you, .markdown'),
      );
      const places = drawn.map((button) => {
        const { left, right, top, height } = button.getBoundingClientRect();
        return { left, right, height, fromTop: top - frame.top, fromBottom: frame.bottom - top };
      });
      return { height: frame.height, places };
    });
  } finally {
    await page.goto('about:blank');
    await playground.stop();
    await standIn.stop();
  }
}

/** A chat keeps a message's top still, or its bottom, depending on how far it is scrolled. */
function overlap(one, other) {
  const sideways = one.left < other.right && other.left < one.right;
  return sideways && ['fromTop', 'fromBottom'].some((edge) => Math.abs(one[edge] - other[edge]) < one.height);
}

const isRed = ({ style }) => style === ButtonStyle.Danger;

test.each(gallery.map((scene) => [scene.title, scene]))('%s', async (title, scene) => {
  const { table, player, message, remember, gestures } = await openScene(scene);
  const shown = await measure(table, message, title.replace(/\W+/g, '-'));
  expect.soft(shown.height, 'its height').toBeLessThanOrEqual(TALLEST);
  expect(shown.places).toHaveLength(buttons(message).length);

  const backToScene = remember();
  const redAlready = buttons(message)
    .filter(isRed)
    .map(({ label }) => label);
  for (const [at, opener] of buttons(message).entries()) {
    if (opener.disabled || opener.url) continue;
    backToScene();
    const { updated, message: question } = await player.press(message, opener);
    const confirmation = updated
      ? buttons(question).findIndex((one) => isRed(one) && !redAlready.includes(one.label))
      : -1;
    if (confirmation < 0) continue;
    const asked = await measure(table, question);
    expect
      .soft(overlap(shown.places[at], asked.places[confirmation]), `a red button is drawn where "${opener.label}" was`)
      .toBe(false);
  }

  for (const locale of TALL_LOCALES) {
    const translated = await gestures.redraw(message, locale);
    if (!translated) continue;
    const { height } = await measure(table, translated, join(locale, title.replace(/\W+/g, '-')));
    expect.soft(height, `its height in ${locale}`).toBeLessThanOrEqual(TALLEST);
  }
});
