import { knownSpecies, type SpeciesRef } from '../engine/species.ts';
import type { Reader } from './reader.ts';

/** What a Pokémon's candy is called after: its species, whatever its form. Not yet safe for markdown. */
export function candyName({ setup, speciesName }: Reader, species: SpeciesRef): string {
  const plainSpecies = species.form ? knownSpecies(setup.content.catalog, species.number) : undefined;
  return speciesName(plainSpecies ?? species);
}
