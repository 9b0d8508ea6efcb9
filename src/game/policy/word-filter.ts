import { LRUCache } from 'lru-cache';
import { isFitToFilter, LONGEST_WORD, MOST_WORDS, SHORTEST_WORD } from '../../engine/policy/word-filter.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { folded, piecesOf } from './letters.ts';

interface Sought {
  letters: string;
  /** Whether a wildcard lets more letters come before it. */
  openStart: boolean;
  openEnd: boolean;
}

function soughtBy(word: string): Sought {
  const typed = word.normalize('NFKC');
  return { letters: folded(word), openStart: typed.startsWith('*'), openEnd: typed.endsWith('*') };
}

/** A word may run across pieces, as in `r u d e`, but it starts and ends where they do. */
function holdsAny(pieces: readonly string[], sought: readonly Sought[]): boolean {
  const edges = new Set([0]);
  let text = '';
  for (const piece of pieces) {
    text += piece;
    edges.add(text.length);
  }
  return sought.some(({ letters, openStart, openEnd }) => {
    for (let at = text.indexOf(letters); at >= 0; at = text.indexOf(letters, at + 1)) {
      if ((openStart || edges.has(at)) && (openEnd || edges.has(at + letters.length))) return true;
    }
    return false;
  });
}

/** By the words themselves, so a list is folded once, and a changed list is never mistaken for the old one. */
const foldedLists = new LRUCache<string, Sought[], readonly string[]>({
  maxSize: 20_000,
  sizeCalculation: (sought) => sought.length + 1,
  memoMethod: (_key, _stale, { context }) => context.map(soughtBy).filter(({ letters }) => letters !== ''),
});

/** Gives a test for whether a text holds any of the words, also with anything between its letters. */
export function wordFinder(words: readonly string[]): (text: string) => boolean {
  let sought: Sought[] | undefined;
  return (text) => {
    sought ??= foldedLists.memo(words.join('\n'), { context: words });
    const pieces = piecesOf(text);
    if (holdsAny(pieces, sought)) return true;
    const withoutEmoji = pieces.filter((piece) => !/\p{Extended_Pictographic}/u.test(piece));
    return withoutEmoji.length < pieces.length && holdsAny(withoutEmoji, sought);
  };
}

export interface FilterChange {
  words: string[];
  added: number;
  removed: number;
}

/** Two entries with the same key catch the same texts. */
function keyOf(word: string): string {
  return JSON.stringify(soughtBy(word));
}

export function changeFilter(words: readonly string[], add: string[], remove: string[]): FilterChange | Refusal {
  const areFit = add.every((word) => word.length <= LONGEST_WORD && isFitToFilter(folded(word)));
  if (!areFit) return { refused: 'bad-filter-word', least: SHORTEST_WORD, most: LONGEST_WORD };
  const unwanted = new Set(remove.map(keyOf));
  const kept = words.filter((word) => !unwanted.has(keyOf(word)));
  const listed = new Set(kept.map(keyOf));
  const added: string[] = [];
  for (const word of add) {
    if (!listed.has(keyOf(word))) added.push(word);
    listed.add(keyOf(word));
  }
  if (kept.length + added.length > MOST_WORDS) return { refused: 'too-many-words', most: MOST_WORDS };
  const change = { words: [...kept, ...added], added: added.length, removed: words.length - kept.length };
  return change.added + change.removed > 0 ? change : { refused: 'filter-unchanged' };
}
