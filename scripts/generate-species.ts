// Writes data/species.csv, and the chart in data/types.json, from the facts in @pkmn/dex. Run it with `npm run species`.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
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
};
const LAST = REGION_ENDS.Hisui;
const MELTAN = 808;
const MELMETAL = 809;

const sprites: Record<string, { slug: { eng: string } }> = createRequire(import.meta.url)(
  'pokesprite-images/data/pokemon.json',
);
const listed = Dex.species.all().filter(({ num }) => num >= 1 && num <= LAST);

/** By the name that @pkmn/dex has for each. Basculin's is its Hisuian form in all but name, and the only one to evolve. */
const REGIONAL_FORMS: Record<string, { region: string; adjective: string }> = {
  Alola: { region: 'Alola', adjective: 'Alolan' },
  Galar: { region: 'Galar', adjective: 'Galarian' },
  Hisui: { region: 'Hisui', adjective: 'Hisuian' },
  'White-Striped': { region: 'Hisui', adjective: 'White-Striped' },
};

/** Pikachu-Alola only wears a cap. */
const isRegional = ({ forme, name }: DexSpecies): boolean => forme in REGIONAL_FORMS && name !== 'Pikachu-Alola';

/** Any other form, such as a Sandy Wormadam, counts as its species. */
const formOf = (one: DexSpecies): string | undefined => (isRegional(one) ? one.forme.toLowerCase() : undefined);

function rarityOf({ tags, bst, prevo, evos, num }: DexSpecies): Rarity {
  if (tags.length > 0) return 'legendary';
  if (bst >= 490) return 'rare';
  // A baby form from a later region does not make Pikachu an evolved Pokémon.
  const evolved = prevo && Dex.species.get(prevo).num < num;
  return !evolved && evos?.length && bst <= 350 ? 'common' : 'uncommon';
}

function evolutionsOf({ num, evos = [] }: DexSpecies): string[] {
  // Meltan evolves only in Pokémon GO, which the data leaves out.
  if (num === MELTAN) return [String(MELMETAL)];
  const targets = evos.map((name) => Dex.species.get(name)).filter((one) => one.num <= LAST);
  const written = targets.sort((a, b) => a.num - b.num).map((one) => [one.num, formOf(one)].filter(Boolean).join(':'));
  return [...new Set(written)];
}

const species = listed
  .filter((one) => !one.forme || isRegional(one))
  .sort((a, b) => a.num - b.num || a.forme.localeCompare(b.forme))
  .map((one) => {
    const form = formOf(one);
    const regional = REGIONAL_FORMS[one.forme];
    const name = one.baseSpecies.normalize('NFC').replace(/-F$/, '♀').replace(/-M$/, '♂').replace('’', "'");
    const evolutions = evolutionsOf(one);
    const slug = sprites[String(one.num).padStart(3, '0')]?.slug.eng;
    return {
      number: one.num,
      name: regional ? `${regional.adjective} ${name}` : name,
      types: one.types,
      region: regional?.region ?? Object.entries(REGION_ENDS).find(([, end]) => one.num <= end)?.[0],
      // From the total of its base stats: Caterpie comes to 190, Charizard 1,426 and Mewtwo 2,312.
      strength: clampCp(one.bst ** 2 / 200),
      // What a form's row leaves empty is as in its species.
      rarity: form ? '' : rarityOf(one),
      evolutions: form && evolutions.length === 0 ? ['none'] : evolutions,
      sprite: form ? `${slug}-${form}` : slug,
      form,
    };
  });

const types = [...new Set(species.flatMap((one) => one.types))].sort();
const multiplier = (attack: string, target: string): number =>
  Dex.getImmunity(attack, target) ? 2 ** Dex.getEffectiveness(attack, target) : 0;
const chart = types.map((attack) => {
  const row = types.map((target) => [target, multiplier(attack, target)]).filter(([, value]) => value !== 1);
  return `"${attack}":${JSON.stringify(Object.fromEntries(row))}`;
});

const rows = species.map(({ number, name, types, rarity, strength, region, evolutions, sprite, form }) =>
  [number, name, types.join('/'), rarity, strength, region, evolutions.join('/'), sprite, form].join(),
);
const fileOf = (name: string): URL => new URL(`../data/${name}`, import.meta.url);
writeFileSync(
  fileOf('species.csv'),
  `number,name,type,rarity,strength,region,evolves_to,picture,form\n${rows.join('\n')}\n`,
);

// The chart is the file's last key, and what stands above it is written by hand.
const [byHand] = readFileSync(fileOf('types.json'), 'utf8').split('  "chart"');
writeFileSync(fileOf('types.json'), `${byHand}  "chart": {\n    ${chart.join(',\n    ')}\n  }\n}\n`);
