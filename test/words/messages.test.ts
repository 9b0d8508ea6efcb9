import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { readMessages } from '../../src/words/messages.ts';
import { english } from '../support/content.ts';

test('every English message is valid ICU', () => {
  for (const [key, text] of readMessages('en')) {
    expect(() => new IntlMessageFormat(text, 'en', undefined, { ignoreTag: true }), key).not.toThrow();
  }
});

test('numbers are formatted, and braces or tags in an argument stay text', () => {
  expect(english.t('shared.cp', { cp: 2500 })).toBe('CP 2,500');
  expect(english.t('shared.alt.alone', { name: "{x} '<b>'" })).toBe("{x} '<b>' stands alone on the field");
});

test("an owner's own type is shown as it is written", () => {
  expect(english.typeName('Cosmic')).toBe('Cosmic');
});
