// The parts of a slash command's definition, with message keys for descriptions. `localized` puts in their texts.
import {
  ApplicationIntegrationType,
  InteractionContextType,
  type SharedNameAndDescription,
  SlashCommandBuilder,
} from 'discord.js';
import type { FeatureName } from '../screens/verbs.ts';
import type { PlainKey } from '../words/keys.ts';

/** Names and describes a command, a subcommand or an option. */
export function described<Part extends SharedNameAndDescription>(
  part: Part,
  name: string,
  description: PlainKey,
): Part {
  return part.setName(name).setDescription(description);
}

/** A command that works in servers, in DMs and as a user install. */
export function playerCommand(name: FeatureName, description: PlainKey): SlashCommandBuilder {
  return described(new SlashCommandBuilder(), name, description)
    .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall);
}
