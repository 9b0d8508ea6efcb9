// Makes the catalog from the packs' species.

import type { Types } from '../content/content.ts';
import { nameKey } from '../content/names.ts';
import { strongAgainst } from '../engine/battle/classic-rules.ts';
import { kept } from '../engine/groups.ts';
import { bareSpecies, type Catalog, catalogOf, idOf, knownSpecies, type Species } from '../engine/species.ts';
import type { Pack } from './pack.ts';
import type { SpeciesPictures } from './pictures.ts';
import { type FilePosition, nearest, type Problems, quoted } from './problems.ts';

import { checkEntries, checkLoops, checkMissingPictures, DEFAULT_REGION } from './species-checks.ts';
import { applyPack, type Entries, type Entry, filled, finderIn } from './species-entries.ts';

/** One menu of 25 options lists a league's nine leaders and the other leagues. */
const MOST_REGIONS = 15;

export interface PackSpecies {
  catalog: Catalog;
  /** The packs' cycles, and then one of the types that they leave out, so that `/battle` has a use for every type. */
  cycles: Types['cycles'];
  pictureFiles: Map<string, SpeciesPictures>;
  /** By language, and then by id. */
  names: Map<string, Map<string, string>>;
  /** The ids of the species and forms that are still called what the bundled pack calls them, so that its translations hold. */
  bundledIds: Set<string>;
  /** The pack that brought each region. */
  regionPacks: Map<string, Pack>;
  /** The species with this name or number. One that is not there is reported. */
  find(written: string | number, place: () => FilePosition): Species | undefined;
}

/** Gives each word in the spelling that came first, so that `fire` and `Fire` are one type. */
function speller(known: Iterable<string>): (word: string) => string {
  const spellings = new Map([...known].map((word) => [nameKey(word), word]));
  return (word) => kept(spellings, nameKey(word), () => word);
}

/** `packs` begins with the one that replaces the species. */
export function mergeSpecies(
  packs: readonly Pack[],
  types: Types,
  languages: readonly string[],
  problems: Problems,
): PackSpecies {
  const entries: Entries = new Map();
  const pictureFiles: PackSpecies['pictureFiles'] = new Map();
  const bundledNames = new Map<Entry, string>();
  for (const pack of packs) {
    applyPack(entries, pack, languages, pictureFiles);
    if (pack.isBundled) for (const entry of entries.values()) bundledNames.set(entry, entry.name);
  }
  checkEntries(entries, problems);
  checkLoops(entries, problems);
  checkMissingPictures(entries, pictureFiles.values(), problems);

  const knownTypes = [...new Set([...types.looks.keys(), ...Object.keys(types.chart), ...types.cycles.flat()])];
  const spellType = speller(knownTypes);
  const spellRegion = speller([]);
  const seenTypes = new Set(knownTypes);

  const cycled = new Set(types.cycles.flat());
  const used = [...entries.values()].flatMap((entry) => entry.types?.map(spellType) ?? []);
  const loose = [...new Set(used)].filter((type) => !cycled.has(type));
  const cycles = loose.length > 0 ? [...types.cycles, loose] : types.cycles;

  /** What the entry leaves out is as in `base`. */
  function speciesOf(entry: Entry, base: Species): Species {
    const { name, form, from, until, rarity, strength, sprite, descriptions } = entry;
    const ownTypes = [...new Set(entry.types?.map(spellType) ?? base.types)];
    for (const type of ownTypes.filter((one) => !seenTypes.has(one))) {
      seenTypes.add(type);
      const meant = nearest(type, knownTypes);
      const advice = `${meant ? `Did you mean ${quoted(meant)}? If not, describe` : 'Describe'} it in types.json.`;
      problems.warn(
        entry.place,
        `The type ${quoted(type)} is not known, so it has no effect in gyms, duels or raids. ${advice}`,
      );
    }
    const targets = entry.evolutions?.filter((next) => !next.retired && !entries.get(next.number)?.retired);
    return {
      ...base,
      ...filled({ name, form, from, until, rarity, strength, sprite, retired: base.retired || entry.retired }),
      ...(Object.keys(descriptions).length > 0 && { descriptions }),
      ...(targets && { evolutions: targets.map(idOf) }),
      types: ownTypes,
      strong: strongAgainst(cycles, ownTypes[0]),
      region: spellRegion(entry.region ?? base.region),
    };
  }

  const plain = [...entries.values()].filter(({ form }) => !form);
  const bases = new Map(plain.map((entry) => [entry.number, speciesOf(entry, bareSpecies(entry, DEFAULT_REGION))]));
  const forms = [...entries.values()].flatMap((entry) => {
    const base = bases.get(entry.number);
    return entry.form && base ? [speciesOf(entry, base)] : [];
  });
  const catalog = catalogOf([...bases.values(), ...forms]);

  const names: PackSpecies['names'] = new Map(languages.map((language) => [language, new Map()]));
  const regionPacks: PackSpecies['regionPacks'] = new Map();
  for (const entry of entries.values()) {
    for (const [language, name] of Object.entries(entry.names)) names.get(language)?.set(String(idOf(entry)), name);
  }
  for (const entry of plain) {
    const region = spellRegion(entry.region ?? DEFAULT_REGION);
    if (!regionPacks.has(region) && regionPacks.size === MOST_REGIONS) {
      problems.error(entry.place, `${quoted(region)} is one region too many. Keep to ${MOST_REGIONS}.`);
    }
    const soFar = regionPacks.get(region);
    if (!soFar || packs.indexOf(entry.pack) < packs.indexOf(soFar)) regionPacks.set(region, entry.pack);
  }
  const findEntry = finderIn(entries, problems);
  return {
    catalog,
    cycles,
    pictureFiles,
    names,
    regionPacks,
    bundledIds: new Set(
      [...bundledNames].filter(([entry, name]) => entry.name === name).map(([entry]) => String(idOf(entry))),
    ),
    find(written, place) {
      const entry = findEntry(String(written), place);
      return entry && knownSpecies(catalog, idOf(entry));
    },
  };
}
