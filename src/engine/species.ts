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
  /** By language. */
  descriptions?: Record<string, string>;
  /** The form that it evolves into, by the number in `evolutions`, where that is not the plain species. */
  evolvedForms?: Record<number, string>;
  /** It no longer appears, and those who have one keep it. */
  retired?: boolean;
}

/** A species' other shape. What its row leaves out is as in the species. */
export interface Form extends Species {
  form: string;
  /** Its name in other languages. */
  names: Record<string, string>;
  /** The first and last day on which it appears: `MM-DD` for every year, or `YYYY-MM-DD`. */
  from?: string;
  until?: string;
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
  /** The strength of the strongest common species, or of any if none is common. */
  commonStrength: number;
  /** By number. They are in none of the lists above. */
  retired: Map<number, Species>;
}

/** How a save refers to a species. The name is there for the day an owner's file no longer lists the number. */
export interface SpeciesRef {
  number: number;
  name: string;
}

export function catalogOf(species: readonly Species[]): Catalog {
  const all = species.filter((one) => !one.retired).sort((a, b) => a.number - b.number);
  const names = [...new Set(all.map((one) => one.region))];
  const common = all.filter((one) => one.rarity === 'common');
  return {
    all,
    commonStrength: Math.max(1, ...(common.length > 0 ? common : all).map((one) => one.strength)),
    byNumber: new Map(all.map((one) => [one.number, one])),
    types: [...new Set(all.flatMap((one) => one.types))].sort(),
    regions: names.map((name) => ({ name, species: all.filter((one) => one.region === name) })),
    retired: new Map(species.filter((one) => one.retired).map((one) => [one.number, one])),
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
  return knownSpecies(catalog, ref.number) ?? bareSpecies(ref, '');
}

/** A species that is in play or retired. */
export function knownSpecies({ byNumber, retired }: Catalog, number: number): Species | undefined {
  return byNumber.get(number) ?? retired.get(number);
}

/** Those in play, and then the retired. */
export function allKnownSpecies({ all, retired }: Catalog): Species[] {
  return [...all, ...retired.values()];
}

export function evolutionsOf(catalog: Catalog, species: Species): Species[] {
  return species.evolutions.flatMap((number) => catalog.byNumber.get(number) ?? []);
}
