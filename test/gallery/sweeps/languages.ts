// The stand-in refuses whatever breaks one of Discord's limits, and a table fails its test on any refusal.
import { expect } from 'vitest';
import { localesToSweep } from '../locales.ts';
import { buttonLabels, formTexts, outcomesIn } from '../outcomes.ts';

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

/** Lines that Discord would draw as a numbered list, also within a quote, a bullet or small print. */
function numberedLines({ message, followUps }) {
  const markdown = [message, ...followUps]
    .filter(Boolean)
    .flatMap(({ content, embeds }) => [
      content,
      ...embeds.flatMap(({ description = '', fields = [] }) => [description, ...fields.map(({ value }) => value)]),
    ]);
  return markdown.flatMap((text) => text.split('\n')).filter((line) => /^[-*># ]*\d+\. /.test(line));
}

export async function sweepLanguages(staged, { title }) {
  for (const locale of localesToSweep(title)) {
    const outcomes = await outcomesIn(locale, staged);
    expect(
      outcomes.filter(({ silent }) => silent),
      locale,
    ).toEqual([]);
    expect(outcomes.flatMap(cutLabels), locale).toEqual([]);
    expect(outcomes.flatMap(numberedLines), locale).toEqual([]);
  }
}
