export const RARITIES = ['common', 'uncommon', 'rare', 'legendary'] as const;
export type Rarity = (typeof RARITIES)[number];

export interface Species {
  number: number;
  name: string;
  /** Empty when an owner's file gives none. */
  types: string[];
  /** The type it hits hard under the classic battle rules. */
  strong: string | null;
  region: string;
  /** The CP around which wild ones vary. */
  strength: number;
  rarity: Rarity;
  evolutions: number[];
  sprite: string | null;
}

export interface Region {
  name: string;
  species: Species[];
}

/** The species in play, in order of number. */
export interface Catalog {
  all: Species[];
  byNumber: Map<number, Species>;
  regions: Region[];
  types: string[];
}

/** How a save refers to a species. The name is there for the day an owner's file no longer lists the number. */
export interface SpeciesRef {
  number: number;
  name: string;
}

export function catalogOf(species: readonly Species[]): Catalog {
  const all = species.toSorted((a, b) => a.number - b.number);
  const names = [...new Set(all.map((one) => one.region))];
  return {
    all,
    byNumber: new Map(all.map((one) => [one.number, one])),
    types: [...new Set(all.flatMap((one) => one.types))].sort(),
    regions: names.map((name) => ({ name, species: all.filter((one) => one.region === name) })),
  };
}

/** A species of which only the number and name are known. */
export function bareSpecies({ number, name }: SpeciesRef, region: string): Species {
  return {
    number,
    name,
    region,
    types: [],
    strong: null,
    strength: 1000,
    rarity: 'common',
    evolutions: [],
    sprite: null,
  };
}

/** Always answers, so that a Pokémon whose species left the list can still be seen, fielded and transferred. */
export function speciesOf(catalog: Catalog, ref: SpeciesRef): Species {
  return catalog.byNumber.get(ref.number) ?? bareSpecies(ref, '');
}

export function evolutionsOf(catalog: Catalog, species: Species): Species[] {
  return species.evolutions.flatMap((number) => catalog.byNumber.get(number) ?? []);
}
