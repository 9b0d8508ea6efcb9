import { expect, test } from 'vitest';
import { oneLine, wholeNumberIn } from '../../src/engine/player-text.ts';
import { controlsOf, parseControl } from '../../src/screens/control-id.ts';
import { bar, clip, plain } from '../../src/screens/text.ts';
import { english } from '../support/content.ts';

test.each([
  ['Mr. Mime', 'Mr. Mime'],
  ["Farfetch'd", "Farfetch'd"],
  ['**a** _b_ ||c|| `d`', '\\*\\*a\\*\\* \\_b\\_ \\|\\|c\\|\\| \\`d\\`'],
  ['@everyone <@1>', '@\u200beveryone \\<@\u200b1\\>'],
  ['[x](https://a.bc)', '\\[x\\](https:\u200b//a.\u200bbc)'],
  ['# big\n- item', '\\# big - item'],
  ['1. item', '1\\. item'],
])('%j stays text', (typed, shown) => {
  expect(plain(typed)).toBe(shown);
});

test('typed text loses what is invisible, but an emoji keeps its joiner', () => {
  expect([oneLine(' a\u202e\u0007b\n c '), oneLine('👨‍💻'), oneLine('\u200b\u200d')]).toEqual(['ab c', '👨‍💻', '']);
});

test('english.figures, bars and clipping', () => {
  expect([english.figure(1234567), clip('ab😀cd', 4), bar(1, 100, 4), bar(99, 100, 4), bar(0, 9, 4)]).toEqual([
    '1,234,567',
    'ab…',
    '▰▱▱▱',
    '▰▰▰▱',
    '▱▱▱▱',
  ]);
});

test('a control id has the format that posted buttons rely on', () => {
  const id = controlsOf('search', '42', { id: 'abc', step: 7 })('guess', 'a:b');
  expect(id).toBe('1:search:guess:42:abc:7:a:b');
  expect(parseControl(id)).toEqual({
    feature: 'search',
    verb: 'guess',
    owner: '42',
    activity: 'abc',
    step: 7,
    argument: 'a:b',
  });
  expect(['', '2:search:guess:42:abc:7:', '1:search:guess'].map(parseControl)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test.each([
  ['1000', 1000],
  [' 1,000 ', 1000],
  ['1.000', 1000],
  ['1 000', 1000],
  ['１２', 12],
  ['1.5', undefined],
  ['1,00', undefined],
  ['-1', undefined],
  ['', undefined],
])('%j is the whole number %j', (typed, number) => {
  expect(wholeNumberIn(typed)).toBe(number);
});
