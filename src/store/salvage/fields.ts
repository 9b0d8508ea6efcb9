// Picks what can still be read out of a record's text, which need not be valid JSON any more.
import type { z } from 'zod';

/** The text of the JSON value that starts at `start`: up to the comma or bracket that ends it. */
function valueTextAt(text: string, start: number): string {
  const rest = text.slice(start);
  let depth = 0;
  for (const { 0: token, index } of rest.matchAll(/"(?:[^"\\]|\\.)*"|[[\]{},]/g)) {
    if (token === '[' || token === '{') depth++;
    if (token === ']' || token === '}') depth--;
    if (depth < 0 || (depth === 0 && token === ',')) return rest.slice(0, index);
  }
  return rest;
}

export interface Wreck {
  /** Takes the field of this name out of the text, at whatever depth it is. Undefined if it cannot be read. */
  take<T>(name: string, schema: z.ZodType<T>): T | undefined;
  /** The text without the fields that were taken. */
  rest(): string;
}

export function wreckOf(text: string): Wreck {
  let rest = text;
  return {
    take(name, schema) {
      const label = new RegExp(`"${name}"\\s*:`).exec(rest);
      if (!label) return undefined;
      const start = label.index + label[0].length;
      const valueText = valueTextAt(rest, start);
      try {
        const value = schema.parse(JSON.parse(valueText));
        rest = rest.slice(0, label.index) + rest.slice(start + valueText.length);
        return value;
      } catch {
        return undefined;
      }
    },
    rest: () => rest,
  };
}

/** Each match of `pattern` that still has one of its quotation marks. */
export function quotedIn(text: string, pattern: RegExp): string[] {
  const afterMark = text.match(new RegExp(`(?<=")${pattern.source}`, 'g')) ?? [];
  const beforeMark = text.match(new RegExp(`${pattern.source}(?=")`, 'g')) ?? [];
  return [...new Set([...afterMark, ...beforeMark])];
}
