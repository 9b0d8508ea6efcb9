// An input method shows unfinished text on the way to a name: 꼬북 before 꼬부기, ぴｋ before ぴか, and pi ka before 皮卡.
// These functions take the keys that `nameKey` makes.
import anyAscii from 'any-ascii';
import { disassemble } from 'es-hangul';
import { LRUCache } from 'lru-cache';

const EAST_ASIAN = /[\p{sc=Hangul}\p{sc=Katakana}\p{sc=Han}]/u;
const PENDING_ROMAJI = /(?<=[\p{sc=Katakana}ー])[a-z]{1,3}$/u;
const VOICING_MARKS = /[\u3099\u309a]/g;
/** Each of these is one code point before its full-sized kana. */
const SMALL_KANA = /[ァィゥェォッャュョ]/g;

/** Hangul as its single letters, and kana as a phone shows them before the key that voices or shrinks them. */
const keystrokes = new LRUCache<string, string>({
  max: 6000,
  memoMethod: (key) =>
    disassemble(key)
      .normalize('NFKD')
      .replace(VOICING_MARKS, '')
      .replace(SMALL_KANA, (small) => String.fromCharCode(small.charCodeAt(0) + 1)),
});

/** Whether the typed Hangul or kana start the name, once their last syllable is finished. */
export function isBeingComposed(name: string, typed: string): boolean {
  if (!EAST_ASIAN.test(typed) || !EAST_ASIAN.test(name)) return false;
  const finished = typed.replace(PENDING_ROMAJI, '');
  return finished === typed ? keystrokes.memo(name).startsWith(keystrokes.memo(typed)) : name.startsWith(finished);
}

/** Whether the text has Latin letters, and starts the name as it is spelt in pinyin or romaji. */
export function isBeingSpelt(name: string, typed: string): boolean {
  if (!EAST_ASIAN.test(name) || !/[a-z]/.test(typed)) return false;
  return anyAscii(name).toLowerCase().startsWith(anyAscii(typed).toLowerCase());
}
