import { bundledCore } from '../content/bundled.ts';
import { loadSpeciesFile } from '../content/species-file.ts';
import type { Catalog } from '../engine/species.ts';

export interface LoadedSpecies {
  catalog: Catalog;
  summary: string;
  warnings: readonly string[];
}

/** The owner's species file, or the bundled species if there is none. */
export function loadSpecies(file: string | undefined): LoadedSpecies {
  if (file !== undefined) return loadSpeciesFile(file);
  const { catalog } = bundledCore();
  const summary = `Using the ${catalog.all.length.toLocaleString('en')} bundled species`;
  return { catalog, summary, warnings: [] };
}
