import { isDeepStrictEqual } from 'node:util';
import { ApplicationIntegrationType, OAuth2Scopes, PermissionFlagsBits, type REST, Routes } from 'discord.js';
import { z } from 'zod';
import type { Log } from '../log.ts';
import type { Command } from './command.ts';

const application = z.object({ id: z.string(), integration_types_config: z.record(z.string(), z.unknown()).nullish() });

const limit = z
  .number()
  .nullish()
  .transform((value) => value ?? null);

const numbers = z
  .array(z.number())
  .nullish()
  .transform((list) => list?.toSorted() ?? []);

const option = z.object({
  type: z.number().default(1),
  name: z.string(),
  description: z.string(),
  required: z.boolean().default(false),
  autocomplete: z.boolean().default(false),
  choices: z.array(z.object({ name: z.string(), value: z.union([z.string(), z.number()]) })).default([]),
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

export interface Application {
  id: string;
  userInstall: boolean;
  inviteLink: string;
}

export async function fetchApplication(rest: REST): Promise<Application> {
  const { id, integration_types_config: installs } = application.parse(await rest.get(Routes.currentApplication()));
  const scope = `${OAuth2Scopes.Bot}+${OAuth2Scopes.ApplicationsCommands}`;
  return {
    id,
    userInstall: Object.hasOwn(installs ?? {}, ApplicationIntegrationType.UserInstall),
    inviteLink: `https://discord.com/oauth2/authorize?client_id=${id}&scope=${scope}&permissions=${SPAWN_PERMISSIONS}`,
  };
}

/** Registers the commands if Discord's differ. */
export async function register(
  rest: REST,
  { id, userInstall }: Application,
  commands: readonly Command[],
  log: Log,
): Promise<void> {
  if (!userInstall) {
    log.warn(
      'User install is off, so the game works only in servers and in DMs with the bot. To turn it on, open the ' +
        `Developer Portal at https://discord.com/developers/applications/${id}/installation, tick "User Install", and restart.`,
    );
  }
  const wanted = commands.map(({ definition }) => {
    const command = definition.toJSON();
    return userInstall
      ? command
      : { ...command, integration_types: [0], contexts: command.contexts?.filter((context) => context !== 2) };
  });
  const registered = comparable.safeParse(await rest.get(Routes.applicationCommands(id)));
  if (!isDeepStrictEqual(registered.data, comparable.parse(wanted))) {
    await rest.put(Routes.applicationCommands(id), { body: wanted });
    log.info(`Registered ${wanted.length} commands`);
  }
}
