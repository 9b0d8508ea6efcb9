import { isDeepStrictEqual } from 'node:util';
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  DiscordAPIError,
  InteractionContextType,
  PermissionFlagsBits,
  type REST,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import type { Log } from '../log.ts';
import { reasonOf, SetupError } from '../setup-error.ts';
import type { Words } from '../words/words.ts';
import type { Command } from './command.ts';
import { localized } from './localized.ts';

const translations = z.preprocess((byLocale) => byLocale ?? {}, z.record(z.string(), z.string().nullable()));
const limit = z.number().nullable().default(null);
const numbers = z.preprocess((list) => list ?? [], z.array(z.number())).transform((list) => list.toSorted());

const option = z.object({
  type: z.number().default(1),
  name: z.string(),
  name_localizations: translations,
  description: z.string(),
  description_localizations: translations,
  required: z.boolean().default(false),
  autocomplete: z.boolean().default(false),
  choices: z
    .array(z.object({ name: z.string(), name_localizations: translations, value: z.union([z.string(), z.number()]) }))
    .default([]),
  min_value: limit,
  max_value: limit,
  min_length: limit,
  max_length: limit,
  channel_types: numbers,
  get options() {
    return z.array(option).default([]);
  },
});

/** Discord adds fields and drops defaults, so both sides are reduced to what this bot sets before they are compared. */
const comparable = z
  .array(
    option.extend({
      contexts: numbers,
      integration_types: numbers,
      default_member_permissions: z.string().nullable().default(null),
    }),
  )
  .transform((commands) => commands.toSorted((a, b) => a.name.localeCompare(b.name)));

/** Spawns are the only messages that need any permission. */
const { ViewChannel, SendMessages, EmbedLinks, AttachFiles } = PermissionFlagsBits;
export const SPAWN_PERMISSIONS: bigint = ViewChannel | SendMessages | EmbedLinks | AttachFiles;

/** Every field is kept, since an Entry Point command is sent back as it came. */
const registeredCommands = z.array(z.looseObject({ name: z.string(), type: z.number().optional() }));

function definitionOf(command: Command, userInstall: boolean): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const definition = command.definition.toJSON();
  if (userInstall) return definition;
  return {
    ...definition,
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: definition.contexts?.filter((context) => context !== InteractionContextType.PrivateChannel),
  };
}

function refusedOutright(error: DiscordAPIError): SetupError {
  return new SetupError(
    `Discord refused the bot's commands, and has no older ones to play on (${error.message}).`,
    'Run tallgrass doctor. If it finds nothing, update Tallgrass, and report this if it goes on.',
  );
}

/** Registers the commands if Discord's differ. Gives whether Discord had any of them already. */
export async function register(
  rest: REST,
  { id, userInstall }: { id: string; userInstall: boolean },
  commands: readonly Command[],
  words: Words,
  log: Log,
): Promise<boolean> {
  const route = Routes.applicationCommands(id);
  const query = new URLSearchParams({ with_localizations: 'true' });
  const registered = registeredCommands.parse(await rest.get(route, { query }));
  // Turning Activities on makes an Entry Point command, and Discord refuses an update that leaves it out.
  const entryPoints = registered.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint);
  const older = registered.filter((command) => !entryPoints.includes(command));

  const definitions = commands.map((command) => definitionOf(command, userInstall));
  const wanted = localized(words, definitions);
  const hadCommands = older.some(({ name }) => wanted.some((command) => command.name === name));
  if (hadCommands && isDeepStrictEqual(comparable.safeParse(older).data, comparable.parse(wanted))) return true;
  try {
    await rest.put(route, { body: [...wanted, ...entryPoints] });
    log.info(`Registered ${wanted.length} commands`);
  } catch (error) {
    if (!hadCommands) throw error instanceof DiscordAPIError ? refusedOutright(error) : error;
    log.warn(
      `Discord did not take the updated commands (${reasonOf(error)}). Players keep the older ones, and the next ` +
        'start tries again.',
    );
  }
  return hadCommands;
}
