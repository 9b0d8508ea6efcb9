// Draws every screen of the gallery at phone width. With PICTURES=1, they are saved in var/gallery, to be looked at.
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { ButtonStyle } from 'discord.js';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { packageRoot } from '../../src/content/files.ts';
import { gallery, openScene } from '../gallery/gallery.ts';
import { translatedLocales } from '../gallery/locales.ts';
import { buttons } from '../support/player.ts';
import { isRelease } from '../support/release.ts';
import { openShowroom } from './showroom.ts';

const TALLEST = 1000;
const { ONLY_LANGUAGE, PICTURES } = process.env;
/** German runs longest, and Japanese widest. */
const TALL_LOCALES = ['de', 'ja'];

/** A sample measures each scene in English, and then in one tall language or, for a third of them, presses its buttons. */
function checksFor(title) {
  if (isRelease || ONLY_LANGUAGE) return { locales: translatedLocales, presses: true };
  if (PICTURES || inject('scenesAreNamed')) return { locales: TALL_LOCALES, presses: true };
  const locale = TALL_LOCALES[crc32(title) % 3];
  return { locales: locale ? [locale] : [], presses: !locale };
}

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
  const { locales, presses } = checksFor(title);
  const { player, message, remember, gestures } = await openScene(scene);
  const shown = await measure(message, title.replace(/\W+/g, '-'));
  expect.soft(shown.height, 'its height').toBeLessThanOrEqual(TALLEST);
  expect(shown.places).toHaveLength(buttons(message).length);

  const backToScene = remember();
  const redAlready = buttons(message)
    .filter(isRed)
    .map(({ label }) => label);
  for (const [at, opener] of buttons(message).entries()) {
    if (!presses || opener.disabled || opener.url) continue;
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

  for (const locale of locales) {
    const translated = await gestures.redraw(message, locale);
    if (!translated) continue;
    const { height } = await measure(translated, join(locale, title.replace(/\W+/g, '-')));
    expect.soft(height, `its height in ${locale}`).toBeLessThanOrEqual(TALLEST);
  }
});
