// types.json. A later pack's look, row of the chart or cycles take the place of an earlier one's.
import { z } from 'zod';
import type { Types } from '../content/content.ts';
import { once } from '../content/once.ts';
import { SCENERIES } from '../pictures/biomes.ts';
import { readJson } from './json.ts';
import type { Pack } from './pack.ts';
import { quoted, suggestion } from './problems.ts';
import { LABEL, LABEL_ADVICE } from './species-row.ts';

const emojiPattern = (property: string): RegExp => new RegExp(`^\\p{${property}}$`, 'v');
const basicEmoji = once(() => emojiPattern('Basic_Emoji'));
/** It has every flag and sequence too, and is so slow to compile that a start would show it. */
const anyEmoji = once(() => emojiPattern('RGI_Emoji'));

/** Discord refuses a whole message for one control whose emoji it does not know. */
export const emoji = z
  .string()
  .refine((text) => basicEmoji().test(text) || anyEmoji().test(text), 'Give one emoji, such as 🌿');

const type = z.string().regex(LABEL, LABEL_ADVICE);
const colour = z
  .string()
  .regex(/^#[0-9a-f]{6}$/i, 'Give a colour such as "#6cc251"')
  .transform((hex) => Number.parseInt(hex.slice(1), 16));
const GEMS =
  'bug dark dragon electric fairy fighting fire flying ghost grass ground ice normal poison psychic rock steel water';
const gem = z.enum(GEMS.split(' ').map((name) => `gem/${name}`));

const typesFile = z.strictObject({
  looks: z
    .record(type, z.strictObject({ emoji, colour, gem: gem.optional(), scenery: z.enum(SCENERIES).optional() }))
    .default({}),
  chart: z.record(type, z.record(type, z.number().min(0).max(4))).default({}),
  cycles: z.array(z.array(type).min(1).max(25)).max(25).optional(),
});

export function mergeTypes(packs: readonly Pack[]): Types {
  let types: Types = { looks: new Map(), chart: {}, cycles: [] };
  for (const { folder } of packs) {
    const file = readJson(folder, 'types.json');
    const own = file?.check(typesFile);
    if (!file || !own) continue;
    types = {
      looks: new Map([...types.looks, ...Object.entries(own.looks)]),
      chart: { ...types.chart, ...own.chart },
      cycles: own.cycles ?? types.cycles,
    };
    const known = [...new Set([...types.looks.keys(), ...Object.keys(types.chart)])];
    const mentions = [
      ...Object.entries(own.chart).flatMap(([attacker, row]) =>
        Object.keys(row).map((name) => ({ name, path: ['chart', attacker, name] })),
      ),
      ...(own.cycles ?? []).flatMap((cycle, at) => cycle.map((name) => ({ name, path: ['cycles', at] }))),
    ];
    for (const { name, path } of mentions.filter((mention) => !known.includes(mention.name))) {
      file.report(path, `The type ${quoted(name)} is not under "looks". ${suggestion(name, known)}`);
    }
  }
  return types;
}
