import {
  ApplicationIntegrationType,
  type BaseInteraction,
  ComponentType,
  type Guild,
  InteractionContextType,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  type User,
} from 'discord.js';
import { oneLine } from '../engine/player-text.ts';
import type { ChannelProblem } from '../engine/server/server.ts';
import type { Game, Visit } from '../game/game.ts';
import type { Invitee } from '../game/partners.ts';
import { parseControl } from '../screens/control-id.ts';
import { english } from '../words/language.ts';
import type { Press } from './command.ts';
import { SPAWN_PERMISSIONS } from './registration.ts';

/** A trainer has one name everywhere, so a server's nickname is not used. */
function guestOf(user: User): Visit['user'] {
  return { id: user.id, name: oneLine(user.displayName) || english.t('notices.unnamedTrainer') };
}

export function inviteeOf(user: User): Invitee {
  return { ...guestOf(user), bot: user.bot };
}

/** Discord sends no chat from a channel that the bot cannot see, so such a problem would never show as a failed post. */
function problemIn(guild: Guild | null, channelId: string): ChannelProblem | undefined {
  if (!guild?.members.me) return undefined;
  const channel = guild.channels.cache.get(channelId);
  if (!channel) return 'deleted';
  return channel.permissionsFor(guild.members.me).has(SPAWN_PERMISSIONS) ? undefined : 'no-permission';
}

function isForcedPrivate({ guildId, authorizingIntegrationOwners, memberPermissions }: BaseInteraction): boolean {
  if (!guildId || authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall]) return false;
  return !memberPermissions?.has([PermissionFlagsBits.SendMessages, PermissionFlagsBits.UseExternalApps]);
}

/** `answerIsPrivate` says only what Discord forces. The dispatcher adds what the server and the command prefer. */
export function visitOf(game: Game, interaction: BaseInteraction): Visit {
  const forcedPrivate = isForcedPrivate(interaction);
  return {
    game,
    interactionId: interaction.id,
    user: guestOf(interaction.user),
    serverId: interaction.guildId,
    channelId: interaction.channelId ?? '',
    inCompany: interaction.context !== InteractionContextType.BotDM,
    forcedPrivate,
    answerIsPrivate: forcedPrivate,
    botIsMember: interaction.guild !== null,
    manager: interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    problemIn: (channelId) => problemIn(interaction.guild, channelId),
  };
}

export function pressOf(interaction: MessageComponentInteraction | ModalSubmitInteraction): Press | undefined {
  const control = parseControl(interaction.customId);
  if (!control) return undefined;
  const fields: Press['fields'] = {};
  for (const field of interaction.isModalSubmit() ? interaction.fields.fields.values() : []) {
    if (field.type === ComponentType.TextInput) fields[field.customId] = field.value;
  }
  return { ...control, values: interaction.isAnySelectMenu() ? interaction.values : [], fields };
}
