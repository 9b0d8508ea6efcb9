import { setFlagsFromString } from 'node:v8';

/**
 * Call it once, before discord.js is loaded. Left to itself, V8 lets the heap grow to four times what is in use before
 * it collects the garbage. Growth by half keeps the bot within a small host's memory, for more frequent collections.
 */
export function tuneMemory(): void {
  setFlagsFromString('--heap-growing-percent=50');
}
