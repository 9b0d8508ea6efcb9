// tallgrass pack <verb>.
import { SetupError } from '../setup-error.ts';
import { findDownload } from './pack-download.ts';
import { getPack } from './pack-get.ts';
import { writeNewPack } from './pack-new.ts';
import { loadPacksFolder } from './settings.ts';

const USAGE = `Usage: tallgrass pack new <name>
       tallgrass pack get <name> [--from <folder>]`;

export async function runPackCommand(verb?: string, name?: string, from?: string): Promise<void> {
  const packsFolder = loadPacksFolder() ?? 'packs';
  if (name && verb === 'new' && from === undefined) return writeNewPack(name, packsFolder);
  if (name && verb === 'get' && from !== '') return getPack(findDownload(name), packsFolder, from);
  throw new SetupError(USAGE);
}
