import { expect, test } from 'vitest';
import { changesBetween } from '../../src/content/species-changes.ts';
import { bundledCatalog, LANGUAGES, speciesNameIn } from '../support/content.ts';

const listOf = (text) =>
  text.split(', ').map((row) => ({ number: Number.parseInt(row, 10), name: row.replace(/^\d+ /, '') }));

test.each([
  ['150 Wubble', '150 Mewtwo', [150]],
  ['150 Mewtwo', '150 Wubble', [150]],
  ['380 Latias', '380 Latios', [380]],
  ['29 Nidoran(m), 32 Nidoran(f)', '29 Nidoran♀, 32 Nidoran♂', []],
  ['29 Nidoran♀', '29 Nidorina', [29]],
  ['2000 Gloop♀, 2001 Gloop♂', '2000 Gloop♂, 2001 Gloop♀', [2000, 2001]],
  ['2000 Firemon', '2000 Icemon', [2000]],
  ['2000 Cat', '2000 Bat', [2000]],
  ['2000 Beast 1', '2000 Beast 2', [2000]],
  ['2000 🐱', '2000 🐶', [2000]],
  ['2000 Wubble, 2001 Bubble', '2000 Bubble, 2001 Wubble', [2000, 2001]],
  ['2000 Wubble', '2000 WUBBLÉ', []],
  ['2000 Wubbel', '2000 Wubble', []],
  ['2000 Wuble', '2000 Wubble', []],
  ['122 Mr. Mime', '122 mr-mime', []],
  ['4 Salamèche', '4 Glumanda', []],
  ['25 Pikachu', '25 Pikachoo', []],
  ['1 Bulbasaur, 2 Ivysaur', '2 Ivysaur, 2000 Gloop', []],
  ['150 Wubble, 150 Mewtwo', '150 Mewtwo', []],
])('from %s to %s changes %j', (before, after, numbers) => {
  expect(changesBetween(listOf(before), listOf(after)).map(({ number }) => number)).toEqual(numbers);
});

test.each(LANGUAGES.map(({ id }) => id))('no bundled species becomes another in %s', (language) => {
  const translated = bundledCatalog.all.map((one) => ({ number: one.number, name: speciesNameIn(language, one) }));
  expect(changesBetween(bundledCatalog.all, translated)).toEqual([]);
});
