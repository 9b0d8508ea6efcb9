const BREAK = '\u200b';

/**
 * Makes text from a player or a species file safe where Discord renders markdown: no formatting, link or mention comes
 * of it. Labels, menu options, footers and author lines are not rendered, and take the text as it is.
 */
export function plain(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\*_~|`<>[\]#]|^[-+]|(?<=^\d+)\./g, '\\$&')
    .replace(/@|:(?=\/)|\.(?=\p{L}{2})/gu, `$&${BREAK}`);
}

/** Discord takes a line that opens with `2026. 12. 30.` or `3. Platz` for a numbered list, and renumbers it. */
export function withoutNumberedLists(markdown: string): string {
  return markdown.replace(/^((?: |[-*] |>+ |-# )*\d+)\.(?=\s|$)/gm, '$1\\.');
}

/** Shortens to at most `length` UTF-16 units, never through the middle of a character. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function dexNumber(number: number): string {
  return `#${String(number).padStart(3, '0')}`;
}

/** Only nothing is empty, and only everything is full. */
export function bar(value: number, full: number, cells = 10): string {
  const filled = value >= full ? cells : Math.min(cells - 1, Math.ceil((value / full) * cells));
  return '▰'.repeat(filled) + '▱'.repeat(cells - filled);
}

/** Discord shows this as "in 2 minutes", in the reader's language, and keeps it up to date. */
export function fromNow(time: number): string {
  return `<t:${Math.ceil(time / 1000)}:R>`;
}

/** Joins lines, leaving out those that do not apply. An empty string stays, as a blank line. */
export function lines(...parts: (string | false | null | undefined)[]): string {
  return parts
    .filter((part) => typeof part === 'string')
    .join('\n')
    .trim();
}

/** A name or a player's own words, in bold, to quote in a message. */
export function bold(text: string): string {
  return `**${plain(clip(text, 60))}**`;
}
