import type { Incense } from './incense.ts';

export type ServerRefusal =
  | { refused: 'servers-only' }
  | { refused: 'managers-only' }
  | { refused: 'everyone-role' }
  /** `isClosed` is set when nobody can play in the server until they are mended. */
  | { refused: 'settings-unreadable'; isClosed: boolean }
  | { refused: 'already-guessed'; incense: Incense | undefined }
  | { refused: 'spawn-taken'; incense: Incense | undefined }
  | { refused: 'spawn-left'; incense: Incense | undefined }
  | { refused: 'spawn-still-out'; until: number }
  /** `elsewhere` lists the server's channels in which spawns do come. */
  | { refused: 'no-spawns-here'; elsewhere: string[] }
  | { refused: 'incense-burning'; incense: Incense }
  | { refused: 'incense-over' };

declare module '../refusal.ts' {
  interface Refusals {
    server: ServerRefusal;
  }
}
