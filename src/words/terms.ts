// Puts a pack's terms into a language's messages. It is done once, when they are read, so a message costs no more.
import { z } from 'zod';
import { readData } from '../content/files.ts';

/** What a game calls things. One that is left out stays as the bundled game has it. */
export interface Terms {
  name?: string;
  creature?: string;
  creatures?: string;
  dex?: string;
  professor?: string;
  /** The English article of `creature`, where its first letter misleads. */
  article?: 'a' | 'an';
}

export interface Wording {
  terms: Terms;
  /** The new names of commands, by their bundled ones. */
  commands: ReadonlyMap<string, string>;
  /** Whether the bundled game's items and turns of phrase give way to neutral ones. */
  isOwnGame: boolean;
  /** The numbers of a team to give as an example. It is set if the bundled species are gone. */
  exampleTeam?: readonly number[];
}

const vocabularyFile = z.strictObject({
  /** The words that the language's messages use for each term. */
  terms: z.strictObject({ name: z.string(), creature: z.string(), dex: z.string(), professor: z.string() }),
  /** A creature is singular where one of these is the word before it, or the word before that. */
  singularAfter: z.array(z.string()),
  /** What is said in place of a phrase that suits only the bundled game. */
  phrases: z.record(z.string(), z.string()),
  exampleTeams: z.array(z.string()),
  /** For a game that has nothing of the bundled one to disclaim. */
  disclaimer: z.string(),
});

export type Vocabulary = z.infer<typeof vocabularyFile>;

export function readVocabulary(language: string): Vocabulary {
  return readData(`locales/${language}/about/terms.json`, vocabularyFile);
}

const DISCLAIMER = 'help.disclaimer';
const FULL_WIDTH_OFFSET = 0xfee0;
const BREAK = '\u200b';

const AFTER_A_NUMBER = /\{(\w+), number\} (?:\p{L}+ )?$/u;
const AFTER_ONE = /(?:\bone|=1) \{[^{}]*# (?:\p{L}+ )?$/u;
const LAST_TWO_WORDS = /(?:(\p{L}+) )?(\p{L}+) $/u;
const AT_A_SENTENCE_START = /(?:^|[.!?]\**\s|\n)[^\p{L}\p{N}{}]*$/u;

/**
 * As ICU text that no formatting, link or mention comes of. A term also stands on buttons, where an escaping backslash
 * would show, so each of markdown's signs becomes its full-width twin.
 */
function literal(term: string): string {
  return term
    .replace(/\s+/g, ' ')
    .replace(/[\\*_~|`<>[\]#]|^[-+]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + FULL_WIDTH_OFFSET))
    .replace(/@|:(?=\/)|\.(?=\p{L}{2})/gu, `$&${BREAK}`)
    .replaceAll("'", "''")
    .replace(/[{}](?:.*[{}])?/, "'$&'");
}

/** The word for a creature that follows `before`, which is ICU text. */
function creatureAfter(before: string, one: string, many: string, { singularAfter }: Vocabulary): string {
  const count = AFTER_A_NUMBER.exec(before)?.[1];
  if (count) return `{${count}, plural, one {${one}} other {${many}}}`;
  const lastWords = LAST_TWO_WORDS.exec(before.toLowerCase())?.slice(1) ?? [];
  return AFTER_ONE.test(before) || lastWords.some((word) => singularAfter.includes(word)) ? one : many;
}

const escaped = (text: string): string =>
  text.replace(/[^\p{L}\p{N} ]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);

/** Rewrites the messages of the language that `vocabulary` belongs to. */
export function withTerms(
  messages: ReadonlyMap<string, string>,
  vocabulary: Vocabulary,
  { terms, commands, exampleTeam, isOwnGame }: Wording,
  isEnglish: boolean,
): Map<string, string> {
  const bundled = vocabulary.terms;
  const phrases = [
    ...(isOwnGame ? Object.entries(vocabulary.phrases) : []),
    ...(exampleTeam ? vocabulary.exampleTeams.map((team) => [team, exampleTeam.join(', ')] as const) : []),
  ];
  const replacements = new Map([...commands].map(([old, name]) => [`/${old}`, `/${name}`]));
  for (const term of ['name', 'creature', 'dex', 'professor'] as const) {
    const own = terms[term];
    if (own) replacements.set(bundled[term], literal(own));
  }
  const plural = literal(terms.creatures ?? terms.creature ?? '');
  // All are replaced in one pass, so that no term is looked for inside another.
  const words = [...replacements.keys()].map(escaped).join('|') || '(?!)';
  const pattern = new RegExp(`(${isEnglish ? '\\b[Aa] ' : '(?!)'})?(${words})`, 'gu');

  function replacementAt(text: string, at: number, article: string, word: string): string {
    const before = text.slice(0, at) + article;
    const isCreature = word === bundled.creature;
    const term = replacements.get(word) ?? word;
    const isPossessive = text.startsWith('’s', at + article.length + word.length);
    const inflected = isCreature && !isPossessive ? creatureAfter(before, term, plural, vocabulary) : term;
    if (article) {
      const guess = /^[aeiou]/i.test(term.normalize('NFD')) ? 'an' : 'a';
      const wanted = (isCreature && terms.article) || guess;
      return `${article.charAt(0)}${wanted.slice(1)} ${inflected}`;
    }
    const isCapital = word !== bundled.name && AT_A_SENTENCE_START.test(before);
    return isCapital ? inflected.charAt(0).toUpperCase() + inflected.slice(1) : inflected;
  }

  function rewritten(key: string, message: string): string {
    if (key === DISCLAIMER) return exampleTeam && terms.creature ? vocabulary.disclaimer : message;
    const text = phrases.reduce((soFar, [phrase, neutral]) => soFar.replaceAll(phrase, neutral), message);
    return text.replace(pattern, (_, article = '', word, at) => replacementAt(text, at, article, word));
  }

  return new Map([...messages].map(([key, message]) => [key, rewritten(key, message)]));
}
