// The compiler cannot check the messages whose keys come from data/trail.
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { FORMAT_1_NAMES } from '../../../src/modes/trail/migrations.ts';
import { readMessages } from '../../../src/words/messages.ts';
import { themes } from '../../support/content.ts';

const messages = readMessages('en');
const CONCERNED = { theme: 'oregon', name: 'Ada' };

/** Each message that the data calls for, with the arguments that a screen gives it. */
function expectedProse() {
  const prose = new Map();
  for (const theme of themes) {
    for (const [kind, count] of Object.entries({
      person: theme.people,
      depot: theme.depots,
      quiet: theme.quietLines,
    })) {
      for (let place = 0; place < count; place++) prose.set(`trail-${theme.id}.${kind}.${place}`, {});
    }
    for (const { id, asks, options } of theme.events) {
      prose.set(`trail-events.${id}.title`, { theme: theme.id });
      prose.set(`trail-events.${id}.text`, CONCERNED);
      for (const [at, { perk, risk }] of options.entries()) {
        const given = perk ? { ...CONCERNED, helper: 'Eevee' } : CONCERNED;
        if (asks) prose.set(`trail-events.${id}.${at}.label`, { theme: theme.id });
        if (asks || perk) prose.set(`trail-events.${id}.${at}.text`, given);
        if (risk) prose.set(`trail-events.${id}.${at}.unlucky`, given);
      }
    }
  }
  return prose;
}

test('the themes and events have all their prose, and none is left over', () => {
  const written = [...messages.keys()].filter((key) => /^trail-(events\.|\w+\.\w+\.\d+$)/.test(key));
  expect(written.toSorted()).toEqual([...expectedProse().keys()].toSorted());
});

test('no prose takes an argument that it is not given, in either theme', () => {
  for (const [key, given] of expectedProse()) {
    const message = new IntlMessageFormat(messages.get(key), 'en');
    for (const { id } of themes) {
      expect(() => message.format('theme' in given ? { ...given, theme: id } : given), key).not.toThrow();
    }
  }
});

test('an export has a name for every default traveller', () => {
  for (const { id, people } of themes) expect(FORMAT_1_NAMES[id].people).toHaveLength(people);
});
