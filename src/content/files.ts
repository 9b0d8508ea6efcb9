import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { z } from 'zod';

/** The folder with package.json, whether this runs from the source or from dist. */
export const packageRoot: string = dirname(createRequire(import.meta.url).resolve('#package'));

export type ReadData = typeof readData;

/** Reads and validates a JSON file in data/. */
export function readData<T>(name: string, schema: z.ZodType<T>): T {
  return schema.parse(JSON.parse(readFileSync(join(packageRoot, 'data', name), 'utf8')));
}
