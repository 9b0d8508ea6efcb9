import {
  type APIApplicationCommandOptionChoice,
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  InteractionContextType,
  SlashCommandBuilder,
} from 'discord.js';
import { isRefused, type Refusal } from '../engine/refusal.ts';
import type { Visit } from '../game/game.ts';
import type { Control } from '../screens/control-id.ts';
import type { Modal } from '../screens/controls.ts';
import { refusalScreen } from '../screens/refusals.ts';
import type { Screen } from '../screens/screen.ts';

export type Options = ChatInputCommandInteraction['options'];
export type Choice = APIApplicationCommandOptionChoice;

/** A pressed button, a choice in a menu, or a submitted modal. */
export interface Press extends Control {
  values: string[];
  fields: Record<string, string>;
}

export type Answer =
  | {
      /** `here` replies to a command, or edits the pressed message. The other two always make a new message. */
      where: 'here' | 'private' | 'public';
      screen: Screen;
      /** A private note that follows. */
      aside?: Screen;
    }
  | { modal: Modal };

export type Handler = (visit: Visit, press: Press) => Promise<Answer>;

export interface Feature {
  /** By the verb in the control's id. `open` is what a `door` button leads to. */
  presses: Record<string, Handler>;
  /** Set where a server's choice of channels does not apply. */
  anywhere?: true;
  /** The private note for a press on somebody else's control, where the usual one would mislead. */
  notYours?: Screen;
}

export interface Command extends Feature {
  definition: Pick<SlashCommandBuilder, 'name' | 'toJSON'>;
  /** Fixes who sees the command's reply, whatever the server prefers. */
  audience?: 'private' | 'public';
  run(visit: Visit, options: Options): Promise<Answer>;
  suggest?(visit: Visit, options: AutocompleteInteraction['options']): Promise<Choice[]>;
}

/** A command that works in servers, in DMs and as a user install. */
export function playerCommand(name: string, description: string): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setName(name)
    .setDescription(description)
    .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM, InteractionContextType.PrivateChannel)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall, ApplicationIntegrationType.UserInstall);
}

export const here = (screen: Screen): Answer => ({ where: 'here', screen });
export const privately = (screen: Screen): Answer => ({ where: 'private', screen });

export function refuse(visit: Visit, refusal: Refusal): Answer {
  return privately(refusalScreen(refusal, visit.user.id));
}

/** Draws a use case's result for its player, or tells them privately why it was refused. */
export async function show<View extends object>(
  visit: Visit,
  result: Promise<View | Refusal>,
  draw: (view: View, owner: string) => Screen,
  where: 'here' | 'private' | 'public' = 'here',
): Promise<Answer> {
  const view = await result;
  return isRefused(view) ? refuse(visit, view as Refusal) : { where, screen: draw(view, visit.user.id) };
}
