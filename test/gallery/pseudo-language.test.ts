// Korean is replaced by the English messages with every letter changed, so any Latin word left has bypassed them.
import { expect, test, vi } from 'vitest';
import { bundledCatalog } from '../../src/content/bundled.ts';
import { LANGUAGES } from '../../src/content/languages.ts';
import { openTable } from '../support/table.ts';
import { gallery, openScene } from './gallery.ts';
import { outcomesIn, textsOf } from './outcomes.ts';

vi.mock('../../src/words/messages.ts', async (importOriginal) => {
  const { readMessages } = await importOriginal();
  const { IntlMessageFormat } = await import('intl-messageformat');
  const LITERAL = 0;
  const disguise = (text) => text.replace(/\p{Script=Latin}/gu, 'ж');

  function disguised(element) {
    if (element.type === LITERAL) return { ...element, value: disguise(element.value) };
    for (const option of Object.values(element.options ?? {})) option.value = option.value.map(disguised);
    return element;
  }

  /** A message with arguments is given already parsed, which the formatter takes as it does text. */
  function pseudoMessage(text) {
    if (!text.includes('{')) return disguise(text);
    return new IntlMessageFormat(text, 'en', undefined, { ignoreTag: true }).getAst().map(disguised);
  }

  const pseudo = new Map([...readMessages('en')].map(([key, text]) => [key, pseudoMessage(text)]));
  return { readMessages: (language) => (language === 'ko' ? pseudo : readMessages(language)) };
});

const wordsIn = (text) => text.match(/\p{Script=Latin}{2,}/gu) ?? [];
/** Discord's own markup, and the names of commands, which stay English. */
const NOT_WORDS = /<[^<>\s]+>|https?:\S+|`\/[^`]+`|Reference: \w+/g;

const { all, types, regions } = bundledCatalog;
const TRANSLATED_NAMES = new Set(
  [...all, ...regions]
    .map(({ name }) => name)
    .concat(types)
    .flatMap(wordsIn),
);

/** What the players wrote or are called, the owner's names, and the languages' own names. */
function ownWordsOf({ player, gestures, rows }, { options }) {
  const typed = gestures.made.flatMap(({ name, given }) => (name === 'use' ? [] : Object.values(given[1] ?? {})));
  const people = [player, ...gestures.made.map(({ person }) => person)].map(({ name }) => name);
  const saved = [...rows().values()].join().match(/(?<="(?:\w*[nN]ame|epitaph)":")[^"]+/g) ?? [];
  return new Set([
    ...wordsIn(JSON.stringify([typed, people, options?.species, LANGUAGES.map(({ name }) => name)])),
    ...wordsIn(saved.join()).filter((word) => !TRANSLATED_NAMES.has(word)),
  ]);
}

test.each(gallery.map((scene) => [scene.title, scene]))('%s', async (_, scene) => {
  const staged = await openScene(scene);
  const ownWords = [...ownWordsOf(staged, scene)];
  const outcomes = await outcomesIn('ko', staged);
  for (const gesture of staged.gestures.repeatable().slice(-10))
    outcomes.push(await staged.gestures.repeat(gesture, 'ko'));

  // A long name may be cut short.
  const isOwn = (word) => ownWords.some((own) => own.startsWith(word));
  const bypasses = (text) => !wordsIn(text.replace(NOT_WORDS, '')).every(isOwn);
  expect([...new Set(outcomes.flatMap(textsOf).filter(bypasses))]).toEqual([]);
});

test('every description and choice of a command is a message', async () => {
  const { discord } = await openTable();
  function untranslated({ name, description_localizations, options = [], choices = [] }) {
    const own = description_localizations.ko ? [] : [name];
    const inChoices = choices.filter((one) => !one.name_localizations.ko && wordsIn(one.name).length > 0);
    return [...own, ...inChoices.map((one) => one.name), ...options.flatMap(untranslated)];
  }
  expect(discord.commands.flatMap(untranslated)).toEqual([]);
});
