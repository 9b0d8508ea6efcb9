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
const forms = Dex.species.all().filter(({ num }) => num >= 1 && num <= LAST);

function rarityOf({ tags, bst, prevo, evos, num }: DexSpecies): Rarity {
  if (tags.length > 0) return 'legendary';
  if (bst >= 490) return 'rare';
  // A baby form from a later region does not make Pikachu an evolved Pokémon.
  const evolved = prevo && Dex.species.get(prevo).num < num;
  return !evolved && evos?.length && bst <= 350 ? 'common' : 'uncommon';
}

/** Regional forms count as their species, so Farfetch’d can become Sirfetch’d. */
function evolutionsOf({ num }: DexSpecies): number[] {
  const numbers = forms
    .filter((form) => form.num === num)
    .flatMap(({ evos }) => evos?.map((name) => Dex.species.get(name).num) ?? []);
  // Meltan evolves only in Pokémon GO, which the data leaves out.
  if (num === MELTAN) numbers.push(MELMETAL);
  return [...new Set(numbers)].filter((number) => number <= LAST).sort((a, b) => a - b);
}

const species = forms
  .filter(({ forme }) => !forme)
  .sort((a, b) => a.num - b.num)
  .map((one) => ({
    number: one.num,
    name: one.name.normalize('NFC').replace(/-F$/, '♀').replace(/-M$/, '♂').replace('’', "'"),
    types: one.types,
    region: Object.entries(REGION_ENDS).find(([, end]) => one.num <= end)?.[0],
    // From the total of its base stats: Caterpie comes to 190, Charizard 1,426 and Mewtwo 2,312.
    strength: clampCp(one.bst ** 2 / 200),
    rarity: rarityOf(one),
    evolutions: evolutionsOf(one),
    sprite: sprites[String(one.num).padStart(3, '0')]?.slug.eng,
  }));

const types = [...new Set(species.flatMap((one) => one.types))].sort();
const multiplier = (attack: string, target: string): number =>
  Dex.getImmunity(attack, target) ? 2 ** Dex.getEffectiveness(attack, target) : 0;
const chart = types.map((attack) => {
  const row = types.map((target) => [target, multiplier(attack, target)]).filter(([, value]) => value !== 1);
  return `"${attack}":${JSON.stringify(Object.fromEntries(row))}`;
});

const rows = species.map(({ number, name, types, rarity, strength, region, evolutions, sprite }) =>
  [number, name, types.join('/'), rarity, strength, region, evolutions.join('/'), sprite].join(),
);
const fileOf = (name: string): URL => new URL(`../data/${name}`, import.meta.url);
writeFileSync(
  fileOf('species.csv'),
  `number,name,type,rarity,strength,region,evolves_to,picture\n${rows.join('\n')}\n`,
);

// The chart is the file's last key, and what stands above it is written by hand.
const [byHand] = readFileSync(fileOf('types.json'), 'utf8').split('  "chart"');
writeFileSync(fileOf('types.json'), `${byHand}  "chart": {\n    ${chart.join(',\n    ')}\n  }\n}\n`);
