import type { AutocompleteInteraction } from 'discord.js';
import type { Game, Visit } from '../game/game.ts';
import { readSettings } from '../game/server/settings.ts';
import { parseControl } from '../screens/control-id.ts';
import * as notices from '../screens/notices.ts';
import { type Answer, type Choice, type Command, type Feature, privately, refuse } from './command.ts';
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
  suggest(interaction: AutocompleteInteraction): Promise<Choice[]>;
  /** One of the bot's own names, never a player's words. */
  nameOf(interaction: Answerable | AutocompleteInteraction): string;
}

/** Applies the server's settings, and answers for them if they forbid playing here. */
async function gate(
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
  return channels.some((id) => id === visit.channelId || id === parent)
    ? undefined
    : privately(notices.wrongChannel(channels));
}

export function createDispatcher(game: Game, routes: Routes): Dispatcher {
  const commands = new Map(routes.commands.map((command) => [command.definition.name, command]));
  const features = new Map<string, Feature>([...commands, ...Object.entries(routes.others)]);
  return {
    async decide(interaction, reply) {
      const visit = visitOf(game, interaction);
      if (interaction.isChatInputCommand()) {
        const command = commands.get(interaction.commandName);
        if (!command) return privately(notices.unknownCommand);
        return (await gate(interaction, visit, command, reply)) ?? command.run(visit, interaction.options);
      }
      const press = pressOf(interaction);
      const feature = press && features.get(press.feature);
      const handle = feature && Object.hasOwn(feature.presses, press.verb) && feature.presses[press.verb];
      if (!handle) return privately(notices.expired);
      if (press.owner && press.owner !== visit.user.id)
        return feature.notYours ? privately(feature.notYours) : refuse(visit, { refused: 'not-yours' });
      const answer = (await gate(interaction, visit, feature, reply)) ?? (await handle(visit, press));
      // A door on a shared screen must not replace what the others are looking at.
      const apart = press.verb === 'open' && !press.owner && 'where' in answer && answer.where === 'here';
      return apart ? { ...answer, where: reply.private ? 'private' : 'public' } : answer;
    },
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
