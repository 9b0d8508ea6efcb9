// The stand-in's state, as the page needs it.
import { MessageFlags, ApplicationCommandOptionType as OptionType } from 'discord.js';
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

function optionView(option: CommandOption): OptionView {
  const { name, description, type, required = false, autocomplete = false, choices = [] } = option;
  return { name, description, kind: kinds[type] ?? 'text', required, autocomplete, choices };
}

function commandViews(command: Command): CommandView[] {
  const reach = {
    inServer: offeredIn(command, 'server'),
    inDm: offeredIn(command, 'dm'),
    managersOnly: Boolean(command.default_member_permissions),
  };
  const leaves = (path: string, { description, options = [] }: Command | CommandOption): CommandView[] =>
    options.some(isBranch)
      ? options.flatMap((branch) => leaves(`${path} ${branch.name}`, branch))
      : [{ path, description, options: options.map(optionView), ...reach }];
  return leaves(command.name, command);
}

export function worldView({ guilds: [guild], commands }: StandIn): World {
  return {
    guildName: guild?.name ?? '',
    bot: botPerson,
    players: players.map((player) => ({ ...player, dmChannelId: dmChannelId(player) })),
    channels: guild?.channels.map(({ id, name }) => ({ id, name })) ?? [],
    roles: guild?.roles ?? [],
    commands: commands.flatMap(commandViews),
  };
}
