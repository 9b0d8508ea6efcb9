import { ButtonStyle, ComponentType } from 'discord.js';
import { z } from 'zod';
import { distinct, snowflakeSchema, words } from './fields.ts';

// biome-ignore lint/complexity/useRegexLiterals: Node 20 has the v flag, but an ES2023 literal cannot carry it.
const unicodeEmoji = new RegExp('^\\p{RGI_Emoji}$', 'v');

const emoji = z
  .object({ id: snowflakeSchema.nullish(), name: z.string().default(''), animated: z.boolean().optional() })
  .refine(({ id, name }) => id || unicodeEmoji.test(name) || unicodeEmoji.test(`${name}\ufe0f`), 'not an emoji');

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.int().min(ButtonStyle.Primary).max(ButtonStyle.Link),
    label: words(80).optional(),
    emoji: emoji.optional(),
    custom_id: words(100).optional(),
    url: z
      .url({ protocol: /^(https?|discord)$/ })
      .max(512)
      .optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label || emoji, 'a button needs a label or an emoji')
  .refine(
    ({ style, url, custom_id }) => (style === ButtonStyle.Link ? url && !custom_id : custom_id && !url),
    'a link button carries a url and any other a custom_id, never both',
  );

const menu = {
  custom_id: words(100),
  placeholder: z.string().max(150).optional(),
  min_values: z.int().min(0).max(25).optional(),
  max_values: z.int().min(1).max(25).optional(),
  disabled: z.boolean().optional(),
};

const option = z.object({
  label: words(100),
  value: words(100),
  description: z.string().max(100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

const stringSelect = z
  .object({ ...menu, type: z.literal(ComponentType.StringSelect), options: z.array(option).min(1).max(25) })
  .refine(({ options }) => distinct(options.map(({ value }) => value)), 'option values must differ')
  .refine(({ min_values = 1, max_values = 1 }) => min_values <= max_values, 'min_values exceeds max_values')
  .refine(({ options, max_values = 1 }) => max_values <= options.length, 'max_values exceeds the options')
  .refine(({ options, max_values = 1 }) => options.filter((o) => o.default).length <= max_values, 'too many defaults');

const channelSelect = z
  .object({
    ...menu,
    type: z.literal(ComponentType.ChannelSelect),
    // The types in Discord's stable API, which leaves out media channels (16).
    channel_types: z.array(z.literal([0, 1, 2, 3, 4, 5, 10, 11, 12, 13, 14, 15])).optional(),
    default_values: z.array(z.object({ id: snowflakeSchema, type: z.literal('channel') })).optional(),
  })
  .refine(({ min_values = 1, max_values = 1 }) => min_values <= max_values, 'min_values exceeds max_values')
  .refine(({ default_values = [], max_values = 1 }) => default_values.length <= max_values, 'too many defaults');

const roleSelect = z
  .object({
    ...menu,
    type: z.literal(ComponentType.RoleSelect),
    default_values: z.array(z.object({ id: snowflakeSchema, type: z.literal('role') })).optional(),
  })
  .refine(({ min_values = 1, max_values = 1 }) => min_values <= max_values, 'min_values exceeds max_values')
  .refine(({ default_values = [], max_values = 1 }) => default_values.length <= max_values, 'too many defaults');

const control = z.discriminatedUnion('type', [button, stringSelect, channelSelect, roleSelect]);

const row = z
  .object({
    type: z.literal(ComponentType.ActionRow, 'the stand-in knows action rows only, not Components V2'),
    components: z.array(control).min(1).max(5),
  })
  .refine(
    ({ components }) => components.length === 1 || components.every(({ type }) => type === ComponentType.Button),
    'a select needs a row to itself',
  );

export const rowsSchema = z
  .array(row)
  .max(5)
  .refine(
    (rows) => distinct(rows.flatMap(({ components }) => components.flatMap(({ custom_id }) => custom_id ?? []))),
    'each custom_id must be unique in its message',
  );

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    custom_id: words(100),
    style: z.literal([1, 2]),
    min_length: z.int().min(0).max(4000).optional(),
    max_length: z.int().min(1).max(4000).optional(),
    required: z.boolean().optional(),
    value: z.string().max(4000).optional(),
    placeholder: z.string().max(100).optional(),
    label: z.null('the label belongs on the Label').optional(),
    disabled: z.literal(false, 'nothing in a modal can be disabled').optional(),
  })
  .refine(({ value = '', max_length = 4000 }) => value.length <= max_length, 'value exceeds max_length');

const label = z.object({
  type: z.literal(ComponentType.Label, 'wrap each text input in a Label'),
  label: words(45),
  description: z.string().max(100).optional(),
  component: textInput,
});

export const modalSchema = z
  .object({ custom_id: words(100), title: words(45), components: z.array(label).min(1).max(5) })
  .refine(({ components }) => distinct(components.map((c) => c.component.custom_id)), 'field ids must differ');

export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof stringSelect | typeof channelSelect | typeof roleSelect>;
export type Control = z.infer<typeof control>;
export type Row = z.infer<typeof row>;
export type Modal = z.infer<typeof modalSchema>;
