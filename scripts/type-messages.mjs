// Writes the English messages as a TypeScript type. An imported JSON file would give each one the type `string`, and
// the compiler needs the text itself to check the arguments of `t`. This runs before anything is compiled.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'node:path';

const folder = new URL('../data/locales/en/', import.meta.url);
const english = {};
for (const file of readdirSync(folder).filter((name) => name.endsWith('.json'))) {
  const messages = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
  for (const [key, text] of Object.entries(messages)) english[`${parse(file).name}.${key}`] = text;
}

writeFileSync(
  new URL('../src/words/english.generated.ts', import.meta.url),
  `// Made by \`npm run words\` from data/locales/en.\nexport interface English ${JSON.stringify(english, null, 2)}\n`,
);
