import type { Refusal } from '../refusal.ts';

const MOST_WORDS = 200;
const LONGEST_WORD = 30;
const SHORTEST_WORD = 2;

/** Letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' };

/** Only the letters, digits and emoji of a text, without case, accents or styled forms. */
export function folded(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFC')
    .replace(/[^\p{L}\p{N}\p{Extended_Pictographic}]/gu, '')
    .replace(/./gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

function withoutEmoji(text: string): string {
  return text.replace(/\p{Extended_Pictographic}/gu, '');
}

/** Gives a test for whether a text holds any of the words, also within a longer word or with anything between its letters. */
export function wordFinder(words: readonly string[]): (text: string) => boolean {
  const sought = words.map(folded);
  return (text) => {
    const whole = folded(text);
    const letters = withoutEmoji(whole);
    return sought.some((word) => whole.includes(word) || letters.includes(word));
  };
}

/** One Latin letter or digit would match nearly everything, but one Chinese character or emoji can be a word. */
export function isFitToFilter(word: string): boolean {
  if (word.length > LONGEST_WORD) return false;
  return !/^[a-z\d]?$/.test(folded(word));
}

export interface FilterChange {
  words: string[];
  added: number;
  removed: number;
}

export function changeFilter(words: readonly string[], add: string[], remove: string[]): FilterChange | Refusal {
  if (!add.every(isFitToFilter)) return { refused: 'bad-filter-word', least: SHORTEST_WORD, most: LONGEST_WORD };
  const byFolded = new Map(words.map((word) => [folded(word), word]));
  for (const word of remove) byFolded.delete(folded(word));
  const kept = byFolded.size;
  for (const word of add) byFolded.set(folded(word), byFolded.get(folded(word)) ?? word);
  if (byFolded.size > MOST_WORDS) return { refused: 'too-many-words', most: MOST_WORDS };
  const change = { words: [...byFolded.values()], added: byFolded.size - kept, removed: words.length - kept };
  return change.added + change.removed > 0 ? change : { refused: 'filter-unchanged' };
}
