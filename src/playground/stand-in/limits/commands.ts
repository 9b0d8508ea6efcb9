import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import { z } from 'zod';
import { choiceSchema } from './callback.ts';
import { distinct, totalLength, translations, words } from './fields.ts';

const named = {
  name: z
    .string()
    .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
    .refine((name) => name === name.toLowerCase(), 'must be lower case'),
  description: words(100),
  description_localizations: translations(100),
};

const optionFields = z.object({
  ...named,
  type: z.enum(OptionType),
  required: z.boolean().optional(),
  autocomplete: z.boolean().optional(),
  choices: z.array(choiceSchema).max(25).optional(),
  channel_types: z.array(z.int()).optional(),
  min_value: z.number().optional(),
  max_value: z.number().optional(),
  min_length: z.int().min(0).max(6000).optional(),
  max_length: z.int().min(1).max(6000).optional(),
});
export type CommandOption = z.infer<typeof optionFields> & { options?: CommandOption[] | undefined };

export const isBranch = ({ type }: CommandOption): boolean =>
  type === OptionType.Subcommand || type === OptionType.SubcommandGroup;

function nestsProperly({ type, options = [] }: CommandOption): boolean {
  if (type === OptionType.SubcommandGroup) return options.every((child) => child.type === OptionType.Subcommand);
  return type === OptionType.Subcommand ? !options.some(isBranch) : options.length === 0;
}

export const takesValue = (type: OptionType, value: unknown): boolean =>
  (type === OptionType.String && typeof value === 'string') ||
  (type === OptionType.Integer && Number.isSafeInteger(value)) ||
  (type === OptionType.Number && Number.isFinite(value));

const optionList: z.ZodType<CommandOption[]> = z.lazy(() =>
  z
    .array(
      optionFields
        .extend({ options: optionList.optional() })
        .refine(({ choices, autocomplete }) => !(choices?.length && autocomplete), 'choices or autocomplete, not both')
        .refine(({ type, choices = [] }) => choices.every((c) => takesValue(type, c.value)), 'a choice of another type')
        .refine(nestsProperly, 'options nest only as command, group, subcommand'),
    )
    .max(25)
    .refine((list) => distinct(list.map(({ name }) => name)), 'option names must differ')
    .refine((list) => list.every(isBranch) || !list.some(isBranch), 'subcommands cannot sit beside plain options')
    .refine((list) => list.every((o, i) => !o.required || i === 0 || list[i - 1]?.required), 'required ones go first'),
);

/** Of a text and its translations, the longest counts towards a command's size. */
function longest(text: string, translated: Partial<Record<string, string>> | null | undefined): string {
  const all = [text, ...Object.values(translated ?? {})];
  return all.reduce<string>((best, one = '') => (one.length > best.length ? one : best), '');
}

function countedTexts(node: Omit<CommandOption, 'type'>): string[] {
  const choices = (node.choices ?? []).flatMap((one) => [longest(one.name, one.name_localizations), String(one.value)]);
  const description = longest(node.description, node.description_localizations);
  return [node.name, description, ...choices, ...(node.options ?? []).flatMap(countedTexts)];
}

const command = z
  .object({
    ...named,
    type: z.literal(1, 'the stand-in knows slash commands only').optional(),
    options: optionList.optional(),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .nullish(),
    integration_types: z
      .array(z.literal([0, 1]))
      .min(1)
      .nullish(),
    default_member_permissions: z.string().regex(/^\d+$/).nullish(),
    nsfw: z.boolean().optional(),
  })
  .refine((one) => totalLength(countedTexts(one)) <= 8000, 'a command holds 8000 characters in all');
export type CommandDefinition = z.infer<typeof command>;

export const commandsSchema = z
  .array(command)
  .max(100)
  .refine((commands) => distinct(commands.map(({ name }) => name)), 'command names must differ');
