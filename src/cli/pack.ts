// tallgrass pack <verb>.
import { SetupError } from '../setup-error.ts';
import { writeNewPack } from './pack-new.ts';
import { loadPacksFolder } from './settings.ts';

const USAGE = 'Usage: tallgrass pack new <name>';

const VERBS = new Map<string, (subject: string, packsFolder: string) => void | Promise<void>>([['new', writeNewPack]]);

export async function runPackCommand(verb = '', subject?: string): Promise<void> {
  const run = VERBS.get(verb);
  if (!run || !subject) throw new SetupError(USAGE);
  await run(subject, loadPacksFolder() ?? 'packs');
}
