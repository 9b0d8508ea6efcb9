import type { AutocompleteInteraction } from 'discord.js';
import {
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
} from 'discord.js';
import type { Game, Visit } from '../game/game.ts';
import { readSettings } from '../game/server/settings.ts';
import { parseControl } from '../screens/control-id.ts';
import { notice, wrongChannel } from '../screens/notices.ts';
import { type Answer, type Choice, type Command, type Feature, privately, readerFor } from './command.ts';
import { createDoubleTapGuard } from './double-tap.ts';
import type { Reply } from './reply.ts';
import type { Answerable } from './respond.ts';
import { pressOf, visitOf } from './visit.ts';

export interface Routes {
  commands: readonly Command[];
  /** Controls that belong to no slash command, by feature name. */
  others: Record<string, Feature>;
}

/** Finds the handler that an interaction is for. */
export interface Dispatcher {
  /** It also sets who will see the reply, as soon as that is known. */
  decide(interaction: Answerable, reply: Reply): Promise<Answer>;
  /** Notes a press, and says whether it is the second tap of a double tap and must do nothing. */
  isSecondTap(interaction: Answerable): boolean;
  suggest(interaction: AutocompleteInteraction): Promise<Choice[]>;
  /** One of the bot's own names, never a player's words. */
  nameOf(interaction: Answerable | AutocompleteInteraction): string;
}

/** Applies the server's settings: sets who sees the reply, and gives a refusal if they forbid playing here. */
async function applySettings(
  interaction: Answerable,
  visit: Visit,
  feature: Feature | Command,
  reply: Reply,
): Promise<Answer | undefined> {
  const audience = 'audience' in feature && feature.audience;
  reply.private = audience === 'private';
  const settings = await readSettings(visit.game, visit.serverId);
  if (!audience) reply.private = !settings.publicReplies;

  const channels = settings.playChannels.filter((id) => visit.problemIn(id) !== 'deleted');
  if (feature.anywhere || channels.length === 0) return undefined;
  const parent = interaction.channel?.isThread() ? interaction.channel.parentId : null;
  if (channels.some((id) => id === visit.channelId || id === parent)) return undefined;
  return privately(wrongChannel(readerFor(visit), channels));
}

export function createDispatcher(game: Game, routes: Routes): Dispatcher {
  const commands = new Map(routes.commands.map((command) => [command.definition.name, command]));
  const features = new Map<string, Feature>([...commands, ...Object.entries(routes.others)]);

  async function runCommand(interaction: ChatInputCommandInteraction, reply: Reply): Promise<Answer> {
    const visit = visitOf(game, interaction);
    const command = commands.get(interaction.commandName);
    if (!command) return privately(notice(readerFor(visit), 'notices.unknownCommand'));
    const forbidden = await applySettings(interaction, visit, command, reply);
    if (forbidden) return forbidden;
    if (reply.private) visit.answerIsPrivate = true;
    return command.run(visit, interaction.options);
  }

  async function runPress(
    interaction: MessageComponentInteraction | ModalSubmitInteraction,
    reply: Reply,
  ): Promise<Answer> {
    const visit = visitOf(game, interaction);
    const press = pressOf(interaction);
    const feature = press && features.get(press.feature);
    const handle = feature && Object.hasOwn(feature.presses, press.verb) && feature.presses[press.verb];
    if (!handle) return privately(notice(readerFor(visit), 'notices.expired'));
    if (press.owner && press.owner !== visit.user.id) {
      return privately(notice(readerFor(visit), feature.notYours ?? 'shared.refused.notYours'));
    }
    const forbidden = await applySettings(interaction, visit, feature, reply);
    if (forbidden) return forbidden;

    // A button that opens a command from a shared screen must not replace what the others are looking at.
    const opensApart = press.verb === 'open' && !press.owner;
    const onPrivateMessage = interaction.message?.flags.has(MessageFlags.Ephemeral) ?? false;
    if (opensApart ? reply.private : onPrivateMessage) visit.answerIsPrivate = true;
    const answer = await handle(visit, press);
    if (!opensApart || !('where' in answer) || answer.where !== 'here') return answer;
    return { ...answer, where: reply.private ? 'private' : 'public' };
  }

  return {
    decide: (interaction, reply) =>
      interaction.isChatInputCommand() ? runCommand(interaction, reply) : runPress(interaction, reply),

    isSecondTap: createDoubleTapGuard(game),

    async suggest(interaction) {
      return commands.get(interaction.commandName)?.suggest?.(visitOf(game, interaction), interaction.options) ?? [];
    },
    nameOf(interaction) {
      if (interaction.isAutocomplete()) return 'autocomplete';
      if (interaction.isChatInputCommand())
        return commands.has(interaction.commandName) ? `/${interaction.commandName}` : 'unknown';
      const feature = parseControl(interaction.customId)?.feature;
      return feature && features.has(feature) ? feature : 'unknown';
    },
  };
}
