// The compiler cannot check the messages whose keys come from data/trail.
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { FORMAT_1_NAMES } from '../../../src/modes/trail/migrations.ts';
import { messagesOfEvent, sharedEvents } from '../../../src/modes/trail/theme-file.ts';
import { readMessages } from '../../../src/words/messages.ts';
import { LANGUAGES, themes } from '../../support/content.ts';

const messages = readMessages('en');
const sharedProse = sharedEvents().flatMap((event) => [...messagesOfEvent(event)]);

test('the shared events have all their prose, and none is left over', () => {
  const written = [...messages.keys()].filter((key) => key.startsWith('trail-events.'));
  expect(written.toSorted()).toEqual(sharedProse.map(([key]) => `trail-${key}`).toSorted());
});

test('no shared prose takes an argument that it is not given, such as the theme', () => {
  for (const [key, given] of sharedProse) {
    const message = new IntlMessageFormat(messages.get(`trail-${key}`), 'en');
    expect(() => message.format(Object.fromEntries(given.map((name) => [name, 'Ada']))), key).not.toThrow();
  }
});

test.each(themes)('$id is whole in every language', ({ file }) => {
  const shapeOf = ({ title, goal, vehicle, animals, goods, party, places, quiet, messages: own }) => ({
    names: [title, goal, vehicle, animals].map((name) => typeof name),
    lengths: [party, places, quiet].map(({ length }) => length),
    keys: Object.keys({ ...goods, ...own }).toSorted(),
  });
  for (const { id } of LANGUAGES.filter((language) => language.id !== 'en')) {
    expect(shapeOf(file.translations[id]), id).toEqual(shapeOf(file));
  }
});

test('a save of format 1 finds each default traveller in the same place', () => {
  for (const { id, file } of themes) expect(file.party).toEqual(FORMAT_1_NAMES[id].people);
});
