// The application's registered commands.
import { type CommandDefinition, type CommandOption, commandsSchema } from './limits/commands.ts';
import { parseBody, Refusal } from './refusal.ts';
import { applicationId, newId } from './world.ts';

export interface Command extends CommandDefinition {
  id: string;
  application_id: string;
  version: string;
  dm_permission: boolean;
}

const unlessEmpty = <T>(list: T[] | undefined): T[] | undefined => (list?.length ? list : undefined);

function withoutDefaults(option: CommandOption): CommandOption {
  return {
    ...option,
    required: option.required || undefined,
    autocomplete: option.autocomplete || undefined,
    choices: unlessEmpty(option.choices),
    options: unlessEmpty(option.options?.map(withoutDefaults)),
  };
}

/** Discord lists commands so unless it is asked for `with_localizations`. */
export function withoutTranslations(commands: Command[]): object {
  return JSON.parse(JSON.stringify(commands, (key, value) => (key.endsWith('_localizations') ? undefined : value)));
}

/** Discord does not echo a definition: it adds fields and drops defaults, which trips a naive comparison. */
export function registerCommands(json: unknown, before: Command[], userInstall: boolean): Command[] {
  const definitions = parseBody(commandsSchema, json);
  if (!userInstall && definitions.some(({ integration_types }) => integration_types?.includes(1))) {
    throw new Refusal('invalidBody');
  }
  return definitions.map((definition) => ({
    ...definition,
    id: before.find(({ name }) => name === definition.name)?.id ?? newId(),
    application_id: applicationId,
    version: newId(),
    type: 1,
    options: unlessEmpty(definition.options?.map(withoutDefaults)),
    default_member_permissions: definition.default_member_permissions ?? null,
    dm_permission: true,
    contexts: definition.contexts ?? null,
    integration_types: definition.integration_types ?? (userInstall ? [0, 1] : [0]),
    nsfw: definition.nsfw ?? false,
  }));
}
