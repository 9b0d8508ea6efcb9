// Reduces a text to what the word filter compares: its plain letters, and the places where its words start and end.
import anyAscii from 'any-ascii';

/** Latin letters of any shape, and the letters and digits that Unicode files as symbols, such as 🅣 and ❶. */
const STYLED = /[\p{sc=Latin}\p{No}\p{Regional_Indicator}]|(?=\p{So})\p{Alphabetic}/gu;
const ACCENTS = /[\u0300-\u036f]/g;
/** A mark is decoration, or optional, on these scripts. In others, such as Thai or Devanagari, it is a vowel. */
const DECORATIONS =
  /\p{sc=Inherited}|(?<=^|[\p{sc=Common}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}])\p{M}+/gu;
/** Where a word ends with no space, as in `BigWord` and `word99`. */
const JOINS = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})|(?<=\p{L})(?=\p{N})|(?<=\p{N})(?=\p{L})/gu;
/** A letter of a script that is written without spaces, with its marks. A word may start or end at any of them. */
const UNSPACED_LETTER =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}\p{sc=Tibetan}]\p{M}*/gu;
const PIECES = /[\p{L}\p{M}\p{N}]+|\p{Extended_Pictographic}/gu;

/** The words and emoji of a text, without case, accents or styled forms. */
export function piecesOf(text: string): string[] {
  const spaced = text
    .normalize('NFKD')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, ' ')
    .replace(ACCENTS, '')
    .normalize('NFC')
    .replace(STYLED, (letter) => anyAscii(letter))
    .replace(DECORATIONS, '')
    .replace(JOINS, ' ')
    .replace(UNSPACED_LETTER, ' $& ');
  return spaced.toLowerCase().replaceAll('ς', 'σ').match(PIECES) ?? [];
}

export function folded(text: string): string {
  return piecesOf(text).join('');
}
