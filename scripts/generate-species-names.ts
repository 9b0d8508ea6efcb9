// Writes each language's names of the species in data/species.json. Run it with `npm run species`.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import pokemon from 'pokemon';
import { bundledCore } from '../src/content/bundled.ts';

const sprites: Record<string, { name: { chs: string } }> = createRequire(import.meta.url)(
  'pokesprite-images/data/pokemon.json',
);

const PORYGON2 = 233;
const TYPE_NULL = 772;
/** From this number on, the sprite package's Simplified Chinese has traditional characters in it. */
const URSHIFU = 892;
/** The games changed these six names in 2020. */
const CHINESE_SINCE_2020: Record<number, string> = {
  563: '迭失棺',
  675: '霸道熊猫',
  827: '狡小狐',
  828: '猾大狐',
  848: '电音婴',
  867: '迭失板',
};

/** The `pokemon` package has many Chinese names from before the games were translated, so the sprite package leads. */
function chineseName(number: number): string | undefined {
  if (number === PORYGON2) return '多边兽Ⅱ';
  if (number >= URSHIFU) return pokemon.getName(number, 'zh-Hans');
  return CHINESE_SINCE_2020[number] ?? sprites[String(number).padStart(3, '0')]?.name.chs;
}

/** Spanish and Portuguese use the English names, but for one. */
const NAME_OF: Record<string, (number: number) => string | undefined> = {
  de: (number) => pokemon.getName(number, 'de'),
  es: (number) => (number === TYPE_NULL ? 'Código Cero' : undefined),
  fr: (number) => pokemon.getName(number, 'fr'),
  ja: (number) => pokemon.getName(number, 'ja'),
  ko: (number) => pokemon.getName(number, 'ko'),
  'pt-BR': (number) => (number === TYPE_NULL ? 'Tipo Nulo' : undefined),
  'zh-CN': chineseName,
};

for (const [language, nameOf] of Object.entries(NAME_OF)) {
  const names: Record<number, string> = {};
  for (const { number, name } of bundledCore().catalog.all) {
    const translated = nameOf(number);
    if (translated && translated !== name) names[number] = translated;
  }
  const file = new URL(`../data/locales/${language}/about/species.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(names, null, 2)}\n`);
}
