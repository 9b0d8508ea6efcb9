// Writes data/pack.schema.json. Run it with `npm run schema`.
import { writeFileSync } from 'node:fs';
import { manifestJsonSchema } from '../src/packs/json-schema.ts';
import { AREAS } from '../src/setup.ts';

const text = JSON.stringify(manifestJsonSchema(AREAS), null, 2);
writeFileSync(new URL('../data/pack.schema.json', import.meta.url), `${text}\n`);
