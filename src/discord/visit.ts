import {
  ApplicationIntegrationType,
  type BaseInteraction,
  ComponentType,
  InteractionContextType,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  type User,
} from 'discord.js';
import { ENGLISH } from '../content/languages.ts';
import { oneLine } from '../engine/player-text.ts';
import type { Game, Visit } from '../game/game.ts';
import type { Invitee } from '../game/partners/partners.ts';
import { parseControl } from '../screens/control-id.ts';
import type { Language } from '../words/language.ts';
import type { Words } from '../words/words.ts';
import { learnedBy } from './client.ts';
import type { Press } from './command.ts';

/** A trainer has one name everywhere, so a server's nickname is not used. */
function guestOf(words: Words, user: User): Visit['user'] {
  return {
    id: user.id,
    name: oneLine(user.displayName) || words.languageFor(ENGLISH).t('notices.unnamedTrainer'),
  };
}

export function inviteeOf(game: Game, user: User): Invitee {
  return { ...guestOf(game.content.words, user), bot: user.bot };
}

/** The language of what the bot says for itself. It reads nothing from the store, which may be what has failed. */
export function noticeLanguageOf({ languageFor, languageOfLocale }: Words, { locale }: BaseInteraction): Language {
  return languageFor(languageOfLocale(locale));
}

/** Whether the server itself has the bot's commands, with or without the bot as a member. */
export function isInstalledInServer({ guildId, authorizingIntegrationOwners, client }: BaseInteraction): boolean {
  if (!guildId) return false;
  if (authorizingIntegrationOwners[ApplicationIntegrationType.GuildInstall]) return true;
  return learnedBy(client).servers.hasBot(guildId);
}

/** The channel or forum that holds the thread in which this happened, if it did. */
export function parentChannelOf({ client, channelId }: BaseInteraction): string | undefined {
  return learnedBy(client).servers.parentOf(channelId ?? '');
}

function isForcedPrivate(interaction: BaseInteraction): boolean {
  if (!interaction.guildId || isInstalledInServer(interaction)) return false;
  const { SendMessages, SendMessagesInThreads, UseExternalApps } = PermissionFlagsBits;
  const send = parentChannelOf(interaction) ? SendMessagesInThreads : SendMessages;
  return !interaction.memberPermissions?.has([send, UseExternalApps]);
}

/** The languages and `answerIsPrivate` are only what Discord says. The dispatcher adds what is saved and preferred. */
export function visitOf(game: Game, interaction: BaseInteraction): Visit {
  const { servers } = learnedBy(interaction.client);
  const forcedPrivate = isForcedPrivate(interaction);
  const { languageOfLocale } = game.content.words;
  const language = languageOfLocale(interaction.locale);
  return {
    game,
    interactionId: interaction.id,
    user: guestOf(game.content.words, interaction.user),
    language,
    discordLanguage: language,
    sharedLanguage: languageOfLocale(interaction.guildLocale ?? interaction.locale),
    serverId: interaction.guildId,
    channelId: interaction.channelId ?? '',
    inCompany: interaction.context !== InteractionContextType.BotDM,
    forcedPrivate,
    answerIsPrivate: forcedPrivate,
    botIsMember: servers.hasBot(interaction.guildId),
    manager: interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false,
    problemIn: (channelId) => servers.problemIn(interaction.guildId, channelId),
  };
}

function fieldsOf({ fields }: ModalSubmitInteraction): Press['fields'] {
  const typed: Press['fields'] = {};
  for (const field of fields.fields.values()) {
    if (field.type === ComponentType.TextInput) typed[field.customId] = field.value;
  }
  return typed;
}

export function pressOf(interaction: MessageComponentInteraction | ModalSubmitInteraction): Press | undefined {
  const control = parseControl(interaction.customId);
  if (!control) return undefined;
  return {
    values: interaction.isAnySelectMenu() ? interaction.values : [],
    fields: interaction.isModalSubmit() ? fieldsOf(interaction) : {},
    ...control,
  };
}
