// Guilds, channels and messages in the shape that Discord sends them.
import { PermissionFlagsBits as Can, ChannelType, InteractionType, MessageType, OverwriteType } from 'discord.js';
import { type Embed, embedPictures } from './limits/message.ts';
import type { Message, MessageFile } from './messages.ts';
import {
  applicationId,
  botPerson,
  type Channel,
  type ChannelKind,
  type Guild,
  type Person,
  type Role,
  wireUser,
} from './world.ts';

const joinedAt = '2020-01-01T00:00:00.000Z';
const posting = Can.SendMessages | Can.EmbedLinks | Can.AttachFiles;
const everyoneCan =
  posting | Can.ViewChannel | Can.ReadMessageHistory | Can.UseApplicationCommands | Can.SendMessagesInThreads;

const channelTypes: Record<ChannelKind, ChannelType> = {
  text: ChannelType.GuildText,
  voice: ChannelType.GuildVoice,
  forum: ChannelType.GuildForum,
  thread: ChannelType.PublicThread,
  'private-thread': ChannelType.PrivateThread,
};

export function permissionsOf({ manager }: Person, externalApps = true): string {
  let permissions = everyoneCan;
  if (manager) permissions |= Can.ManageGuild;
  if (externalApps) permissions |= Can.UseExternalApps;
  return String(permissions);
}

export const botPermissionsIn = (channel?: Channel): string =>
  String(channel?.forbidden ? everyoneCan & ~posting : everyoneCan);

export const wireMembership = { roles: [], joined_at: joinedAt, flags: 0, deaf: false, mute: false };

export function wireChannel({ id, name, guildId, kind, parentId, forbidden }: Channel): object {
  const denial = { id: botPerson.id, type: OverwriteType.Member, allow: '0', deny: String(posting) };
  const permission_overwrites = forbidden ? [denial] : [];
  return {
    id,
    name,
    type: channelTypes[kind],
    guild_id: guildId,
    parent_id: parentId,
    position: 0,
    permission_overwrites,
  };
}

export function wireRole({ id, name }: Role): object {
  return { id, name, position: 1, permissions: '0', mentionable: true, colors: { primary_color: 0 } };
}

export function wireGuild({ id, name, locale, channels, roles }: Guild): object {
  return {
    id,
    name,
    owner_id: '200000000000000003',
    joined_at: joinedAt,
    preferred_locale: locale,
    member_count: 1,
    unavailable: false,
    features: [],
    emojis: [],
    roles: [
      { id, name: '@everyone', position: 0, permissions: String(everyoneCan), colors: { primary_color: 0 } },
      ...roles.map(wireRole),
    ],
    members: [{ ...wireMembership, user: wireUser(botPerson) }],
    channels: channels.filter(({ parentId }) => !parentId).map(wireChannel),
    threads: channels.filter(({ kind }) => kind === 'thread').map(wireChannel),
  };
}

// A reserved name that never resolves: a bot has no reason to fetch its own uploads.
const fileUrl = ({ id, name }: MessageFile): string => `https://cdn.invalid/attachments/${id}/${name}`;

function wireEmbed(embed: Embed, files: readonly MessageFile[]): object {
  const hosted = (picture: Embed['image']) => {
    const file = files.find(({ name }) => picture?.url === `attachment://${name}`);
    return file ? { url: fileUrl(file) } : picture;
  };
  return { ...embed, type: 'rich', image: hosted(embed.image), thumbnail: hosted(embed.thumbnail) };
}

/** The files that no embed shows, which Discord lists as downloads. */
export function looseFiles({ embeds, files }: Message): MessageFile[] {
  const shown = embeds.flatMap(embedPictures);
  return files.filter(({ name }) => !shown.includes(`attachment://${name}`));
}

export function wireMessage(message: Message): object {
  const { origin } = message;
  return {
    id: message.id,
    channel_id: message.channelId,
    type: origin?.command ? MessageType.ChatInputCommand : MessageType.Default,
    author: wireUser(message.author),
    content: message.content,
    embeds: message.embeds.map((embed) => wireEmbed(embed, message.files)),
    components: message.components,
    flags: message.flags,
    attachments: looseFiles(message).map((file) => ({
      id: file.id,
      filename: file.name,
      description: file.description,
      size: file.data.length,
      url: fileUrl(file),
    })),
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: message.editedAt ? new Date(message.editedAt).toISOString() : null,
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    tts: false,
    ...(origin && {
      webhook_id: applicationId,
      application_id: applicationId,
      interaction_metadata: {
        id: origin.id,
        type: origin.command ? InteractionType.ApplicationCommand : InteractionType.MessageComponent,
        user: wireUser(origin.person),
        authorizing_integration_owners: {},
      },
    }),
  };
}
