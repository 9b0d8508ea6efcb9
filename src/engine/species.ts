export const RARITIES = ['common', 'uncommon', 'rare', 'legendary'] as const;
export type Rarity = (typeof RARITIES)[number];

/** Tells species and their forms apart: `37` is Vulpix, and `37-alola` is Alolan Vulpix. */
export type SpeciesId = number | `${number}-${string}`;

/** A species, or one of its forms. A form has its species' number, and so its candy and its place in the Pokédex. */
export interface Species extends SpeciesRef {
  /** Empty when an owner's file gives none. */
  types: string[];
  /** The type it hits hard under the classic battle rules. */
  strong: string | null;
  region: string;
  /** The CP around which wild ones vary. */
  strength: number;
  rarity: Rarity;
  evolutions: SpeciesId[];
  sprite: string | null;
  /** By language. */
  descriptions?: Record<string, string>;
  /** It no longer appears, and those who have one keep it. */
  retired?: boolean;
  /** The first and last day on which a form is met in the wild: `MM-DD` for every year, or `YYYY-MM-DD`. */
  from?: string;
  until?: string;
}

export interface Region {
  name: string;
  species: Species[];
  /** The forms that live here. They count for no diploma. */
  forms: Species[];
}

/** The species in play, in order of number. */
export interface Catalog {
  all: Species[];
  byNumber: Map<number, Species>;
  /** `all`, with each species' forms after it. */
  withForms: Species[];
  forms: Species[];
  regions: Region[];
  types: string[];
  /** The strength of the strongest common species, or of any if none is common. */
  commonStrength: number;
  /** By number. They are in none of the lists above. */
  retired: Map<number, Species>;
  /** Every species and form, retired or not. */
  byId: Map<SpeciesId, Species>;
}

/** How a save refers to a species. The name is there for the day an owner's file no longer lists the number. */
export interface SpeciesRef {
  number: number;
  /** With a form, it is the form's name. */
  name: string;
  form?: string;
}

/** For what describes one Pokémon. The key must be given, so a copy that would drop the form does not compile. */
export interface FormRef extends SpeciesRef {
  form: string | undefined;
}

export function refOf({ number, name, form }: SpeciesRef): FormRef {
  return { number, name, form };
}

/** Controls carry ids, and have little room. */
const LONGEST_FORM_IN_ID = 6;

/** A longer form goes by a hash of that length. Records are stored under ids, so this must not change. */
function shortened(form: string): string {
  if (form.length <= LONGEST_FORM_IN_ID) return form;
  let hash = 0;
  for (const letter of form) hash = (hash * 131 + (letter.codePointAt(0) ?? 0)) % (36 ** LONGEST_FORM_IN_ID - 1);
  return hash.toString(36);
}

export function idOf({ number, form }: Pick<SpeciesRef, 'number' | 'form'>): SpeciesId {
  return form ? `${number}-${shortened(form)}` : number;
}

/** The number and the form, as an id has it. The number is NaN if the text is no id. */
export function partsOf(id: SpeciesId | string): Omit<FormRef, 'name'> {
  const [, number, form] = /^(\d+)(?:-(.+))?$/.exec(String(id)) ?? [];
  return { number: Number(number), form };
}

export function parseId(text: string): SpeciesId {
  return idOf(partsOf(text));
}

export function bySpeciesThenForm(a: SpeciesRef, b: SpeciesRef): number {
  return a.number - b.number || (a.form ?? '').localeCompare(b.form ?? '', 'en');
}

export function catalogOf(species: readonly Species[]): Catalog {
  const withForms = species.filter((one) => !one.retired).sort(bySpeciesThenForm);
  const all = withForms.filter(({ form }) => !form);
  const forms = withForms.filter(({ form }) => form);
  const names = [...new Set(all.map((one) => one.region))];
  const common = all.filter((one) => one.rarity === 'common');
  return {
    all,
    commonStrength: Math.max(1, ...(common.length > 0 ? common : all).map((one) => one.strength)),
    byNumber: new Map(all.map((one) => [one.number, one])),
    withForms,
    forms,
    types: [...new Set(withForms.flatMap((one) => one.types))].sort(),
    regions: names.map((name) => ({
      name,
      species: all.filter((one) => one.region === name),
      forms: forms.filter((one) => one.region === name),
    })),
    retired: new Map(species.filter((one) => one.retired && !one.form).map((one) => [one.number, one])),
    byId: new Map(species.map((one) => [idOf(one), one])),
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
  const known = knownSpecies(catalog, idOf(ref));
  if (known) return known;
  if (!ref.form) return bareSpecies(ref, '');
  // A form that left the list looks and fights like its species. It does not evolve, since it would lose its form.
  const species = knownSpecies(catalog, ref.number) ?? bareSpecies(ref, '');
  return { ...species, ...refOf(ref), evolutions: [], retired: true };
}

/** False for one that left the list, of which `speciesOf` knows only the number and name. */
export function isListed({ region }: Species): boolean {
  return region !== '';
}

/** A species or form that is in play or retired. */
export function knownSpecies({ byId }: Catalog, id: SpeciesId): Species | undefined {
  return byId.get(id);
}

export function speciesInPlay(catalog: Catalog, id: SpeciesId): Species | undefined {
  const species = knownSpecies(catalog, id);
  return species?.retired ? undefined : species;
}

/** Those in play, and then the retired, without their forms. */
export function allKnownSpecies({ all, retired }: Catalog): Species[] {
  return [...all, ...retired.values()];
}

/** The forms of this species that are in play, without the plain one. */
export function formsOf({ forms }: Catalog, number: number): Species[] {
  return forms.filter((one) => one.number === number);
}

/** Keeps the first of each number, since only that one would be a new species. */
export function oneFormOfEach(species: readonly Species[]): Species[] {
  return species.filter((one) => species.find(({ number }) => number === one.number) === one);
}

export function evolutionsOf(catalog: Catalog, species: Species): Species[] {
  return species.evolutions.flatMap((id) => speciesInPlay(catalog, id) ?? []);
}
