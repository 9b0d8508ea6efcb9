// The stand-in's state, as the page needs it.

import { Locale, MessageFlags, ApplicationCommandOptionType as OptionType } from 'discord.js';
import { ENGLISH } from '../content/languages.ts';
import type { WordSource } from '../words/words.ts';
import { players } from './players.ts';
import type { CommandView, FileView, MessageView, OptionView, World } from './protocol.ts';
import { offeredIn } from './stand-in/command-data.ts';
import { type CommandOption, isBranch } from './stand-in/limits/commands.ts';
import type { Message, MessageFile } from './stand-in/messages.ts';
import type { Command } from './stand-in/registry.ts';
import type { StandIn } from './stand-in/stand-in.ts';
import { looseFiles } from './stand-in/wire.ts';
import { botPerson, dmChannelId } from './stand-in/world.ts';

/** Only formats that cannot carry a script. Anything else is served as a download. */
export function pictureType(name: string): string | undefined {
  const extension = /\.(png|jpe?g|gif|webp)$/i.exec(name)?.[1];
  return extension && `image/${extension.toLowerCase().replace('jpg', 'jpeg')}`;
}

function pngSize(data: Buffer): FileView['size'] {
  if (data.length < 24 || data.toString('latin1', 12, 16) !== 'IHDR') return undefined;
  return { width: data.readUInt32BE(16), height: data.readUInt32BE(20) };
}

export function messageView(message: Message): MessageView {
  const { files, flags, origin, ...shown } = message;
  const loose = looseFiles(message);
  const fileView = (file: MessageFile): FileView => ({
    name: file.name,
    description: file.description,
    url: `/files/${message.id}/${file.id}`,
    bytes: file.data.length,
    isPicture: pictureType(file.name) !== undefined,
    size: pngSize(file.data),
    embedded: !loose.includes(file),
  });
  return {
    ...shown,
    origin,
    files: files.map(fileView),
    ephemeral: Boolean(flags & MessageFlags.Ephemeral),
    thinking: Boolean(flags & MessageFlags.Loading),
  };
}

const kinds: Partial<Record<OptionType, OptionView['kind']>> = {
  [OptionType.Integer]: 'number',
  [OptionType.Number]: 'number',
  [OptionType.Boolean]: 'boolean',
  [OptionType.User]: 'user',
  [OptionType.Channel]: 'channel',
};

function descriptionOf(part: Command | CommandOption, locale: Locale): string {
  return part.description_localizations?.[locale] ?? part.description;
}

function optionView(option: CommandOption, locale: Locale): OptionView {
  const { name, type, required = false, autocomplete = false } = option;
  const choices = (option.choices ?? []).map((one) => ({
    name: one.name_localizations?.[locale] ?? one.name,
    value: one.value,
  }));
  const kind = kinds[type] ?? 'text';
  return { name, description: descriptionOf(option, locale), kind, required, autocomplete, choices };
}

function commandViews(command: Command, locale: Locale): CommandView[] {
  const reach = {
    inServer: offeredIn(command, 'server'),
    inDm: offeredIn(command, 'dm'),
    managersOnly: Boolean(command.default_member_permissions),
  };
  function leaves(path: string, part: Command | CommandOption): CommandView[] {
    const { options = [] } = part;
    if (options.some(isBranch)) return options.flatMap((branch) => leaves(`${path} ${branch.name}`, branch));
    const shown = options.map((option) => optionView(option, locale));
    return [{ path, description: descriptionOf(part, locale), options: shown, ...reach }];
  }
  return leaves(command.name, command);
}

/** English stands in for what a translation lacks. */
function pageTexts({ readMessages }: WordSource, languageId: string): [key: string, text: string][] {
  const texts = new Map([...readMessages(ENGLISH), ...readMessages(languageId)]);
  return [...texts].filter(([key]) => key.startsWith('playground.'));
}

/** English comes first, and is what a new player has. */
function languageViews(words: WordSource, commands: readonly Command[]): World['languages'] {
  const ordered = words.languages.toSorted((a, b) => Number(b.id === ENGLISH) - Number(a.id === ENGLISH));
  return ordered.map(({ id, name, discordLocales }) => {
    const locale = Object.values(Locale).find((one) => one === discordLocales[0]) ?? Locale.EnglishUS;
    return {
      locale,
      name,
      commands: commands.flatMap((command) => commandViews(command, locale)),
      texts: pageTexts(words, id),
    };
  });
}

export function worldView({ guilds: [guild], commands }: StandIn, words: WordSource): World {
  return {
    guildName: guild?.name ?? '',
    bot: botPerson,
    players: players.map((player) => ({ ...player, dmChannelId: dmChannelId(player) })),
    channels: guild?.channels.map(({ id, name }) => ({ id, name })) ?? [],
    roles: guild?.roles ?? [],
    languages: languageViews(words, commands),
  };
}
