// A copy of the source that a test may change, compile and play.

import { execFile } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { scratchFolder } from './table.ts';

const COPIED = ['package.json', 'tsconfig.json', 'src', 'commands', 'scripts', 'data', 'test/support'];

/** TypeScript's compiler is a Go program, and a third quicker if it collects garbage only near this limit. */
const env = { ...process.env, GOGC: 'off', GOMEMLIMIT: '1GiB' };

export function copySource() {
  const folder = scratchFolder();
  for (const path of COPIED) cpSync(path, join(folder, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');

  async function node(...args) {
    try {
      return (await promisify(execFile)(process.execPath, args, { cwd: folder, env })).stdout;
    } catch (error) {
      throw new Error(`${args.join(' ')} failed:\n${error.stdout}${error.stderr}`);
    }
  }

  return {
    path: (path) => join(folder, path),
    async compile() {
      await node('scripts/type-messages.mjs');
      // Several threads would each work out the same types, and the other tests need the cores.
      await node('node_modules/typescript/bin/tsc', '--noEmit', '--singleThreaded');
    },
    /** Plays steps such as `/help` or a button's label, and gives the commands and what each step showed. */
    async play(...steps) {
      const program = { entryPoints: ['test/support/play-steps.ts'], outfile: 'play-steps.js', absWorkingDir: folder };
      await build({ ...program, bundle: true, format: 'esm', platform: 'node', packages: 'external' });
      return JSON.parse(await node(program.outfile, ...steps));
    },
  };
}
