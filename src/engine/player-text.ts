/** What separates the entries of a typed list, on a Western, Chinese or Japanese keyboard. */
export const COMMAS = /[,，、]/;

/** Spaces, fillers, marks with no letter to sit on, the blank of Braille and the null note of music. */
const SHOWS_NOTHING = /^[\s\p{Default_Ignorable_Code_Point}\p{M}\u2800\u{1d159}]*$/u;

/**
 * One line of what a player typed, without the invisible characters that could hide or reverse the text around it.
 * Text that shows nothing is empty.
 */
export function oneLine(typed: string): string {
  const line = typed
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replace(/^[\s\u200d]+|[\s\u200d]+$/g, '');
  return SHOWS_NOTHING.test(line) ? '' : line;
}

/** The entries of a typed list, each as one line, without the empty ones. */
export function entriesIn(typed: string): string[] {
  return typed.split(COMMAS).map(oneLine).filter(Boolean);
}

/** A whole number as people type it: `1000`, `1,000`, `1.000`, `1 000` or in full-width digits. Otherwise undefined. */
export function wholeNumberIn(typed: string): number | undefined {
  const text = typed.normalize('NFKC').trim();
  if (!/^(\d+|\d{1,3}([,.' ]\d{3})+)$/.test(text)) return undefined;
  return Number(text.replace(/\D/g, ''));
}
