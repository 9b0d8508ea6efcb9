// A copy of the source that a test may change, compile and play.
import { execFile } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { scratchFolder } from './table.ts';

const COPIED = ['package.json', 'tsconfig.json', 'src', 'commands', 'scripts', 'data', 'test/support'];

export function copySource() {
  const folder = scratchFolder();
  for (const path of COPIED) cpSync(path, join(folder, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');

  async function node(...args) {
    try {
      return (await promisify(execFile)(process.execPath, args, { cwd: folder })).stdout;
    } catch (error) {
      throw new Error(`${args.join(' ')} failed:\n${error.stdout}${error.stderr}`);
    }
  }

  return {
    path: (path) => join(folder, path),
    async compile() {
      await node('scripts/type-messages.mjs');
      await node('node_modules/typescript/bin/tsc', '--noEmit');
    },
    /** Plays steps such as `/help` or a button's label, and gives the commands and what each step showed. */
    play: async (...steps) => JSON.parse(await node('--import', 'tsx', 'test/support/play-steps.ts', ...steps)),
  };
}
