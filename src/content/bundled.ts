import { type BringsContent, type LoadedPacks, loadPacks, withAreas } from '../packs/load.ts';
import { openPacks } from '../packs/pack.ts';
import { gatherProblems } from '../packs/problems.ts';
import { mergeRules } from '../packs/rules.ts';
import type { CoreContent } from './content.ts';
import { once } from './once.ts';

const loaded = once(() => loadPacks([]));

/** An owner's species file is read against this, whatever packs the game is played with. */
export const bundledCore = (): CoreContent => loaded().content;

/** The same species, types and words, which are read only once, with what these areas bring. */
export function bundledWith(areas: readonly BringsContent[]): LoadedPacks {
  const problems = gatherProblems();
  const packs = openPacks(undefined, problems);
  const content = withAreas({ ...bundledCore(), rules: mergeRules(packs, areas) }, areas, packs);
  return { ...loaded(), content, warnings: problems.settle() };
}
