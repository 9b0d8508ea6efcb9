import { setFlagsFromString } from 'node:v8';

/** Call it once, before discord.js is loaded. `npm start` gives the flags that count only as a process starts. */
export function tuneMemory(): void {
  // Left to itself, V8 lets the heap grow to four times what is in use before it collects the garbage. Growth by half
  // keeps the bot within a small host's memory, for more frequent collections.
  setFlagsFromString('--heap-growing-percent=50');
  // V8 takes the objects of a move that waits for the disk to be long-lived, and would make all later ones in the part
  // of the heap that is dearest to collect.
  setFlagsFromString('--no-allocation-site-pretenuring');
}
