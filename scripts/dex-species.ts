// The species and their regional forms, from the facts in @pkmn/dex.
import { Dex, type Species as DexSpecies } from '@pkmn/dex';
import { clampCp } from '../src/engine/pokemon.ts';
import type { Rarity } from '../src/engine/species.ts';

const REGION_ENDS = {
  Kanto: 151,
  Johto: 251,
  Hoenn: 386,
  Sinnoh: 493,
  Unova: 649,
  Kalos: 721,
  Alola: 809,
  Galar: 898,
  Hisui: 905,
  Paldea: 1025,
};
const MELTAN = 808;
const MELMETAL = 809;
/** The data tags every Paradox Pokémon but these. */
const UNTAGGED_PARADOXES = [1020, 1021, 1022, 1023];

type Region = keyof typeof REGION_ENDS;

/** By the name that @pkmn/dex has for each. Basculin's is its Hisuian form in all but name, and the only one to evolve. */
const REGIONAL_FORMS: Record<string, { form: string; region: Region; name: string }> = {
  Alola: { form: 'alola', region: 'Alola', name: 'Alolan *' },
  Galar: { form: 'galar', region: 'Galar', name: 'Galarian *' },
  Hisui: { form: 'hisui', region: 'Hisui', name: 'Hisuian *' },
  'White-Striped': { form: 'white-striped', region: 'Hisui', name: 'White-Striped *' },
  Paldea: { form: 'paldea', region: 'Paldea', name: 'Paldean *' },
  'Paldea-Combat': { form: 'combat', region: 'Paldea', name: 'Paldean * (Combat Breed)' },
  'Paldea-Blaze': { form: 'blaze', region: 'Paldea', name: 'Paldean * (Blaze Breed)' },
  'Paldea-Aqua': { form: 'aqua', region: 'Paldea', name: 'Paldean * (Aqua Breed)' },
};

/** Pikachu-Alola only wears a cap. Any other form, such as a Sandy Wormadam, counts as its species. */
const regionalOf = ({ forme, name }: DexSpecies) => (name === 'Pikachu-Alola' ? undefined : REGIONAL_FORMS[forme]);

function isKnownBy(region: Region, one: DexSpecies): boolean {
  const homeEnds = REGION_ENDS[regionalOf(one)?.region ?? region];
  return one.num >= 1 && Math.max(one.num, homeEnds) <= REGION_ENDS[region];
}

function rarityOf({ tags, bst, prevo, evos, num }: DexSpecies): Rarity {
  if (tags.length > 0 || UNTAGGED_PARADOXES.includes(num)) return 'legendary';
  if (bst >= 490) return 'rare';
  // A baby form from a later region does not make Pikachu an evolved Pokémon.
  const evolved = prevo && Dex.species.get(prevo).num < num;
  return !evolved && evos?.length && bst <= 350 ? 'common' : 'uncommon';
}

function evolutionsOf({ num, evos = [] }: DexSpecies, lastRegion: Region): string[] {
  // Meltan evolves only in Pokémon GO, which the data leaves out.
  if (num === MELTAN) return [String(MELMETAL)];
  const targets = evos.map((name) => Dex.species.get(name)).filter((one) => isKnownBy(lastRegion, one));
  const written = targets
    .sort((a, b) => a.num - b.num)
    .map((one) => [one.num, regionalOf(one)?.form].filter(Boolean).join(':'));
  return [...new Set(written)];
}

/** As the rows of a species.csv for a game that ends with this region. */
export function speciesUpTo(lastRegion: Region) {
  return Dex.species
    .all()
    .filter((one) => isKnownBy(lastRegion, one) && (!one.forme || regionalOf(one)))
    .sort((a, b) => a.num - b.num || a.forme.localeCompare(b.forme))
    .map((one) => {
      const regional = regionalOf(one);
      const name = one.baseSpecies.normalize('NFC').replace(/-F$/, '♀').replace(/-M$/, '♂').replace('’', "'");
      const evolutions = evolutionsOf(one, lastRegion);
      return {
        number: one.num,
        name: regional?.name.replace('*', name) ?? name,
        types: one.types,
        region: regional?.region ?? Object.entries(REGION_ENDS).find(([, end]) => one.num <= end)?.[0],
        // From the total of its base stats: Caterpie comes to 190, Charizard 1,426 and Mewtwo 2,312.
        strength: clampCp(one.bst ** 2 / 200),
        // What a form's row leaves empty is as in its species.
        rarity: regional ? '' : rarityOf(one),
        evolutions: regional && evolutions.length === 0 ? ['none'] : evolutions,
        form: regional?.form,
      };
    });
}
