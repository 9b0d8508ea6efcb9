// The stand-in refuses whatever breaks one of Discord's limits, and a table fails its test on any refusal.
import { expect, test } from 'vitest';
import { ENGLISH, LANGUAGES } from '../../src/content/languages.ts';
import { gallery, openScene } from './gallery.ts';
import { buttonLabels, formTexts, outcomesIn } from './outcomes.ts';

const LONGEST_BUTTON_LABEL = 80;
const LONGEST_FORM_LABEL = 45;

/** The bot cuts a label that is too long rather than fail, so those are looked for. */
function cutLabels({ message, modal }) {
  const isCutAt = (limit) => (label) => label.length === limit && label.endsWith('…');
  return [
    ...buttonLabels(message).filter(isCutAt(LONGEST_BUTTON_LABEL)),
    ...formTexts(modal).filter(isCutAt(LONGEST_FORM_LABEL)),
  ];
}

/** ONLY_LANGUAGE names one of Discord's locales, to try just that one. */
const { ONLY_LANGUAGE } = process.env;
const translations = LANGUAGES.filter(({ id }) => id !== ENGLISH);
const locales = ONLY_LANGUAGE ? [ONLY_LANGUAGE] : translations.map(({ discordLocales }) => discordLocales[0]);

test.each(gallery.map((scene) => [scene.title, scene]))('%s', async (_, scene) => {
  const staged = await openScene(scene);
  for (const locale of locales) {
    const outcomes = await outcomesIn(locale, staged);
    expect(
      outcomes.filter(({ silent }) => silent),
      locale,
    ).toEqual([]);
    expect(outcomes.flatMap(cutLabels), locale).toEqual([]);
  }
});
