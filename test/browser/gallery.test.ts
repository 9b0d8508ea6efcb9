// Draws every screen of the gallery at phone width. With PICTURES=1, they are saved in var/gallery, to be looked at.
import { join } from 'node:path';
import { ButtonStyle } from 'discord.js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packageRoot } from '../../src/content/files.ts';
import { gallery, openScene } from '../gallery/gallery.ts';
import { translatedLocales } from '../gallery/locales.ts';
import { buttons } from '../support/player.ts';
import { isRelease } from '../support/release.ts';
import { openShowroom } from './showroom.ts';

const TALLEST = 1000;
const { ONLY_LANGUAGE, PICTURES } = process.env;
/** German runs longest, and Japanese widest. */
const TALL_LOCALES = isRelease || ONLY_LANGUAGE ? translatedLocales : ['de', 'ja'];

let showroom;
beforeAll(async () => {
  showroom = await openShowroom();
});
afterAll(() => showroom.close());

async function measure(message, pictureName) {
  const shown = await showroom.show(message);
  if (PICTURES && pictureName) await showroom.photograph(join(packageRoot, 'var', 'gallery', `${pictureName}.png`));
  return shown;
}

/** A chat keeps a message's top still, or its bottom, depending on how far it is scrolled. */
function overlap(one, other) {
  const sideways = one.left < other.right && other.left < one.right;
  return sideways && ['fromTop', 'fromBottom'].some((edge) => Math.abs(one[edge] - other[edge]) < one.height);
}

const isRed = ({ style }) => style === ButtonStyle.Danger;

test.each(gallery.map((scene) => [scene.title, scene]))('%s', async (title, scene) => {
  const { player, message, remember, gestures } = await openScene(scene);
  const shown = await measure(message, title.replace(/\W+/g, '-'));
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
    const asked = await measure(question);
    expect
      .soft(overlap(shown.places[at], asked.places[confirmation]), `a red button is drawn where "${opener.label}" was`)
      .toBe(false);
  }

  for (const locale of TALL_LOCALES) {
    const translated = await gestures.redraw(message, locale);
    if (!translated) continue;
    const { height } = await measure(translated, join(locale, title.replace(/\W+/g, '-')));
    expect.soft(height, `its height in ${locale}`).toBeLessThanOrEqual(TALLEST);
  }
});
