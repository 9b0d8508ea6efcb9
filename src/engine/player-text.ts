/** What separates the entries of a typed list, on a Western, Chinese or Japanese keyboard. */
export const COMMAS = /[,，、]/;

/** One line of what a player typed, without the invisible characters that could hide or reverse the text around it. */
export function oneLine(typed: string): string {
  return typed
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replace(/^[\s\u200d]+|[\s\u200d]+$/g, '');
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
