export const MOST_WORDS = 200;
export const LONGEST_WORD = 30;
export const SHORTEST_WORD = 2;

/** One Latin letter or digit would match nearly everything, but one Chinese character or emoji can be a word. */
export function isFitToFilter(word: string): boolean {
  const letters = word.normalize('NFKD').replace(/[^\p{L}\p{N}\p{Extended_Pictographic}]/gu, '');
  return word.length <= LONGEST_WORD && !/^[a-z\d]?$/i.test(letters);
}
