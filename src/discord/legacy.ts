// For commands whose screens do not take a reader yet.
import { ApplicationIntegrationType, InteractionContextType, SlashCommandBuilder } from 'discord.js';
import type { Refusal } from '../engine/refusal.ts';
import type { Visit } from '../game/game.ts';
import type { Screen } from '../screens/screen.ts';
import { type Answer, show } from './command.ts';

/** A command that works in servers, in DMs and as a user install. */
export function legacyCommand(name: string, description: string): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setName(name)
    .setDescription(description)
    .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall);
}

export function legacyShow<View extends object>(
  visit: Visit,
  result: Promise<View | Refusal>,
  draw: (view: View, owner: string) => Screen,
  where: 'here' | 'private' | 'public' = 'here',
): Promise<Answer> {
  return show(visit, result, (view, reader) => draw(view, reader.id), where);
}
