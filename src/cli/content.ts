import { createHash } from 'node:crypto';
import type { Content } from '../content/content.ts';
import { loadSpeciesFile } from '../content/species-file.ts';
import { type BringsContent, loadCheckedPacks } from '../packs/load.ts';
import { routesOf } from '../routes.ts';
import { AREAS, bundledPack, createSetup } from '../setup.ts';
import type { Settings } from './settings.ts';

/** All that has a say in what a pack may hold: the areas, and their commands. */
export const PACK_READERS: readonly BringsContent[] = [
  ...AREAS,
  {
    name: 'commands',
    commandsWith: (content) => routesOf(createSetup(content)).commands.map(({ definition }) => definition.toJSON()),
  },
];

export interface LoadedContent {
  content: Content;
  summary: string;
  warnings: readonly string[];
  /** Equal for processes whose packs and species files say the same. */
  fingerprint: string;
}

type Sources = Pick<Settings, 'packsFolder' | 'speciesFile'>;

/** About a second of decoding. */
const PIXELS_CHECKED_AT_START = 50_000_000;

/** The bundled pack and the owner's, of whose pictures it decodes `mostPixels`. A species file replaces their species. */
export async function loadCheckedContent(
  { packsFolder, speciesFile }: Sources,
  mostPixels = PIXELS_CHECKED_AT_START,
): Promise<LoadedContent> {
  const packs = packsFolder ? await loadCheckedPacks(PACK_READERS, packsFolder, mostPixels) : bundledPack();
  const { content, folders, warnings, fingerprint } = packs;
  const withPacks = `the ${folders.length === 1 ? 'pack' : 'packs'} ${folders.join(', ')}`;
  if (speciesFile === undefined) {
    const count = content.catalog.all.length.toLocaleString('en');
    const summary =
      folders.length > 0 ? `Using ${count} species, with ${withPacks}` : `Using the ${count} bundled species`;
    return { content, summary, warnings, fingerprint };
  }
  const file = loadSpeciesFile(speciesFile);
  return {
    content: { ...content, catalog: file.catalog },
    summary: folders.length > 0 ? `${file.summary} All but the species is from ${withPacks}.` : file.summary,
    warnings: [...warnings, ...file.warnings],
    fingerprint: createHash('sha256').update(fingerprint).update(JSON.stringify(file.catalog.all)).digest('hex'),
  };
}
