// Korean is replaced by the English messages with every letter changed, so any Latin word left has bypassed them.
import { IntlMessageFormat } from 'intl-messageformat';
import { expect } from 'vitest';
import { buildLanguage } from '../../../src/words/language.ts';
import { readMessages } from '../../../src/words/messages.ts';
import { bundledCatalog, LANGUAGES, languageFor } from '../../support/content.ts';
import { outcomesIn, textsOf } from '../outcomes.ts';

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
const pseudoKorean = buildLanguage('ko', pseudo, languageFor('ko').speciesName);

async function inPseudoKorean(work) {
  const korean = languageFor('ko');
  const real = { ...korean };
  Object.assign(korean, pseudoKorean);
  try {
    return await work();
  } finally {
    Object.assign(korean, real);
  }
}

const wordsIn = (text) => text.match(/\p{Script=Latin}{2,}/gu) ?? [];
/** Discord's own markup, the names of commands, which stay English, and the unit in a trail theme's own Korean. */
const NOT_WORDS = /<[^<>\s]+>|https?:\S+|`\/[^`]+`|(?<= )\/[a-z]+\b|Reference: \w+|(?<=\d)lb/g;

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

export async function sweepPseudoLanguage(staged, scene) {
  const ownWords = [...ownWordsOf(staged, scene)];
  const texts = await inPseudoKorean(async () => {
    const outcomes = await outcomesIn('ko', staged);
    for (const gesture of staged.gestures.repeatable().slice(-10))
      outcomes.push(await staged.gestures.repeat(gesture, 'ko'));
    return outcomes.flatMap(textsOf);
  });
  expect(texts.join(), 'the disguised messages').toContain('ж');

  // A long name may be cut short.
  const isOwn = (word) => ownWords.some((own) => own.startsWith(word));
  const bypassing = (text) => wordsIn(text.replace(NOT_WORDS, '')).filter((word) => !isOwn(word));
  const found = texts.flatMap((text) => bypassing(text).map((word) => `${word}, in ${text}`));
  expect([...new Set(found)]).toEqual([]);
}
