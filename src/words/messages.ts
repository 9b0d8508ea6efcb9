import { readdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { z } from 'zod';
import { packageRoot, readData } from '../content/files.ts';

const messageFile = z.record(z.string(), z.string());

/** Every message of a language as ICU text, by key. */
export function readMessages(language: string): Map<string, string> {
  const folder = join('locales', language);
  const files = readdirSync(join(packageRoot, 'data', folder)).filter((name) => name.endsWith('.json'));
  const messages = new Map<string, string>();
  for (const file of files) {
    for (const [key, text] of Object.entries(readData(join(folder, file), messageFile))) {
      messages.set(`${parse(file).name}.${key}`, text);
    }
  }
  return messages;
}

/** A message that takes no arguments, as it reads. Few have anything in them to parse. */
export function plainText(message: string): string {
  if (!/['{]/.test(message)) return message;
  return String(new IntlMessageFormat(message, 'en', undefined, { ignoreTag: true }).format());
}
