// Writes data/species.csv, and the chart in data/types.json, from the facts in @pkmn/dex. Run it with `npm run species`.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Dex } from '@pkmn/dex';
import { speciesUpTo } from './dex-species.ts';

const sprites: Record<string, { slug: { eng: string } }> = createRequire(import.meta.url)(
  'pokesprite-images/data/pokemon.json',
);

const species = speciesUpTo('Hisui').map((one) => {
  const slug = sprites[String(one.number).padStart(3, '0')]?.slug.eng;
  return { ...one, sprite: one.form ? `${slug}-${one.form}` : slug };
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
