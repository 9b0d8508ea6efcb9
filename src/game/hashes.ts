// Saves and posted buttons hold these, so what they give for a text must not change.
import { hash } from 'node:crypto';

/** The start of the text's SHA-256, in characters that are safe in a key and in a control's id. */
export function shortHash(text: string, length: number, encoding: 'hex' | 'base64url'): string {
  return hash('sha256', text, encoding).slice(0, length);
}

const DIGEST_LENGTH = 12;

/** A confirm button carries the digest of what its preview showed, so that the move can tell if that has changed. */
export function digestOf(shown: unknown): string {
  return shortHash(JSON.stringify(shown), DIGEST_LENGTH, 'hex');
}
