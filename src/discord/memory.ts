import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  // Left to itself, V8 lets the heap grow to four times what is in use before it collects the garbage.
  '--heap-growing-percent=20',
  // It takes the objects of a move that waits for the disk to be long-lived, and would make all later ones in the part
  // of the heap that is dearest to collect.
  '--no-allocation-site-pretenuring',
  // Its optimiser needs 30 MB for the WebAssembly that parses HTTP, and for functions that it has merged into one.
  '--liftoff-only',
  '--no-turbo-inlining',
];

/** Keeps the bot within a small host's memory. Call it before discord.js is loaded. `npm start` gives two more flags. */
export function tuneMemory(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
}
