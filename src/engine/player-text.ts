/** One line of what a player typed, without the invisible characters that could hide or reverse the text around it. */
export function oneLine(typed: string): string {
  return typed
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .replace(/(?!\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .replace(/^[\s\u200d]+|[\s\u200d]+$/g, '');
}
