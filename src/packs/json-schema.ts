// The JSON Schema with which an editor completes pack.json. `npm run schema` writes it to data/pack.schema.json.
import { z } from 'zod';
import { manifestSchema } from './manifest.ts';
import { type HasRules, rulesSchema } from './rules.ts';

export function manifestJsonSchema(areas: readonly HasRules[]): object {
  const schema = manifestSchema.extend({ rules: rulesSchema(areas).optional() });
  const json = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
  // A pack gives only the keys that it changes. A list is replaced whole, so its entries still need all of theirs.
  function dropRequired(node: z.core.JSONSchema._JSONSchema): void {
    if (typeof node === 'boolean') return;
    delete node.required;
    for (const property of Object.values(node.properties ?? {})) dropRequired(property);
  }
  dropRequired(json);
  return { ...json, allowComments: true, allowTrailingCommas: true };
}
