import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, test } from 'vitest';
import { ENGLISH } from '../../src/content/languages.ts';
import { readMessages } from '../../src/words/messages.ts';
import { LANGUAGES } from '../support/content.ts';

const english = readMessages(ENGLISH);

/** The kinds of element in a parsed message that take an argument. A plural and a number take the same one. */
const ARGUMENT_KINDS = { 1: 'text', 2: 'number', 3: 'date', 4: 'time', 5: 'select', 6: 'number' };
const SELECT = 5;

function argumentsIn(elements) {
  return elements.flatMap(({ type, value, options = {} }) => {
    if (!ARGUMENT_KINDS[type]) return [];
    const cases = type === SELECT ? Object.keys(options).map((one) => `${value} is ${one}`) : [];
    const inner = Object.values(options).flatMap((option) => argumentsIn(option.value));
    return [`${value}: ${ARGUMENT_KINDS[type]}`, ...cases, ...inner];
  });
}

const NUMBER = 2;
const PLURAL = 6;
const POUND = 7;

/** The numbers that a message prints, as opposed to those that only choose a plural's form. */
function numbersShownIn(elements, pluralOf?) {
  return elements.flatMap(({ type, value, options = {} }) => {
    if (type === NUMBER) return [value];
    if (type === POUND) return [pluralOf];
    const inside = type === PLURAL ? value : pluralOf;
    return Object.values(options).flatMap((option) => numbersShownIn(option.value, inside));
  });
}

const parse = (text, locale) => new IntlMessageFormat(text, locale, undefined, { ignoreTag: true }).getAst();

/** What a translation must keep: its arguments, and the commands that it tells the player to type. */
function placeholdersOf(text, locale) {
  const elements = parse(text, locale);
  const commands = text.match(/(?<=`)\/[a-z]+/g) ?? [];
  return [...new Set([...argumentsIn(elements), ...commands])].sort();
}

describe.each(LANGUAGES.filter(({ id }) => id !== ENGLISH))('$id', ({ id, locale }) => {
  const messages = readMessages(id);

  test('has every key of the English, and no other', () => {
    expect(
      [...english.keys()].filter((key) => !messages.has(key)),
      'missing',
    ).toEqual([]);
    expect(
      [...messages.keys()].filter((key) => !english.has(key)),
      'not in the English',
    ).toEqual([]);
  });

  test('has the placeholders of the English', () => {
    for (const [key, text] of messages) {
      expect(() => placeholdersOf(text, locale), key).not.toThrow();
      if (english.has(key))
        expect.soft(placeholdersOf(text, locale), key).toEqual(placeholdersOf(english.get(key), 'en'));
    }
  });

  test('prints every number that the English prints', () => {
    for (const [key, text] of messages) {
      const shown = numbersShownIn(parse(text, locale));
      const lost = numbersShownIn(parse(english.get(key) ?? '', 'en')).filter((name) => !shown.includes(name));
      expect.soft(lost, key).toEqual([]);
    }
  });

  test('closes its bold and its code', () => {
    const isUnclosed = (text) => ['**', '`'].some((mark) => text.split(mark).length % 2 === 0);
    expect([...messages.keys()].filter((key) => isUnclosed(messages.get(key)))).toEqual([]);
  });
});

test('no two languages claim one of Discord’s locales', () => {
  const locales = LANGUAGES.flatMap(({ discordLocales }) => discordLocales);
  expect(new Set(locales).size).toBe(locales.length);
});
