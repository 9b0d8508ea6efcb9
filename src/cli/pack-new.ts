import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { packageRoot } from '../content/files.ts';
import { reasonOf, SetupError } from '../setup-error.ts';

const EXAMPLE = join(packageRoot, 'data', 'example');
const SCHEMA = join(packageRoot, 'data', 'pack.schema.json');
const NAME = /^[\p{L}\p{N}]([\p{L}\p{M}\p{N} _-]{0,30}[\p{L}\p{M}\p{N}])?$/u;

/** The example's pack.json under the new name, with the way from `folder` to its schema. */
function manifestFor(name: string, folder: string): string {
  const example = JSON.parse(readFileSync(join(EXAMPLE, 'pack.json'), 'utf8'));
  const $schema = relative(folder, SCHEMA).replaceAll(sep, '/');
  const title = name.replace(/^./u, (letter) => letter.toUpperCase());
  return `${JSON.stringify({ $schema, ...example, name: title }, null, 2)}\n`;
}

/** Copies the example pack. It never writes over anything. */
export function writeNewPack(name: string, packsFolder: string): void {
  if (!NAME.test(name)) {
    throw new SetupError(
      'That cannot be the name of a pack.',
      'Use up to 32 letters, digits and hyphens, such as mossdex.',
    );
  }
  const folder = join(packsFolder, name);
  if (existsSync(folder)) throw new SetupError(`${folder} already exists.`, 'Choose another name, or move it away.');
  try {
    cpSync(EXAMPLE, folder, { recursive: true });
    writeFileSync(join(folder, 'pack.json'), manifestFor(name, folder));
  } catch (error) {
    throw new SetupError(
      `${folder} cannot be written: ${reasonOf(error)}`,
      'Run this where you may write, or set PACKS.',
    );
  }
  console.log(`Wrote ${folder}, a game of twelve creatures. They take the place of the bundled ones.

  Play it       npx tallgrass playground
  Change it     species.csv has the creatures, pictures/ their pictures, and pack.json the game's words and rules
  Check it      npx tallgrass doctor`);
}
