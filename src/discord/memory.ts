import { setFlagsFromString } from 'node:v8';

/**
 * Call it once, before discord.js is loaded. V8 would choose for itself how much garbage to let pile up, and memory
 * would wander. A lower figure brings full collections so often that they slow one answer in a hundred.
 */
export function tuneMemory(): void {
  setFlagsFromString('--heap-growing-percent=200');
}
