import { type APIEmbedField, ChannelType } from 'discord.js';
import type { ChannelProblem } from '../../engine/channel-problem.ts';
import { REPLY_MODES } from '../../engine/server/replies.ts';
import { MESSAGES_PER_SPAWN, MOST_CHANNELS, type ServerSettings, SPAWN_RATES } from '../../engine/server/server.ts';
import type { SettingsView } from '../../game/server/settings.ts';
import { controlsOf } from '../control-id.ts';
import { button, channelMenu, menu, row } from '../controls.ts';

import { COLOURS } from '../looks.ts';
import { homeButton, languageButton } from '../navigation.ts';
import { notice } from '../notices.ts';
import type { Reader } from '../reader.ts';
import type { Row, Screen } from '../screen.ts';
import { lines } from '../text.ts';

/**
 * Wherever a command can be used: a forum's posts follow their forum, and voice channels have a chat.
 * Media channels are left out, since Discord's stable API does not list their type.
 */
const GAME_CHANNEL_TYPES = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildForum,
  ChannelType.GuildVoice,
  ChannelType.GuildStageVoice,
];
const SPAWN_CHANNEL_TYPES = [ChannelType.GuildText];

/** A warning names only the first few channels, to fit on a phone. */
const CHANNELS_NAMED = 2;

function channelList({ t, allOf }: Reader, ids: readonly string[]): string {
  const named = ids.slice(0, CHANNELS_NAMED).map((id) => `<#${id}>`);
  const count = ids.length - named.length;
  return allOf(count > 0 ? [...named, t('settings.moreChannels', { count })] : named);
}

function channelsWith(problem: ChannelProblem, { problems }: ServerSettings): string[] {
  return Object.keys(problems).filter((id) => problems[id] === problem);
}

function warnings({ settings, inviteLink }: SettingsView, reader: Reader): string {
  const { t } = reader;
  // Permissions mean nothing until the bot is a member.
  if (inviteLink !== undefined) return t('settings.notMember', { link: inviteLink });
  const paused = channelsWith('no-permission', settings);
  return lines(
    channelsWith('deleted', settings).length > 0 && t('settings.deleted'),
    paused.length > 0 && t('settings.paused', { channels: channelList(reader, paused) }),
  );
}

function summary(settings: ServerSettings, reader: Reader): APIEmbedField[] {
  const { t } = reader;
  const { playChannels, spawnChannels } = settings;
  return [
    {
      name: t('settings.play.heading'),
      value:
        playChannels.length > 0 ? t('settings.chosen', { count: playChannels.length }) : t('settings.play.everywhere'),
    },
    {
      name: t('settings.spawn.heading'),
      value: spawnChannels.length > 0 ? t('settings.chosen', { count: spawnChannels.length }) : t('settings.spawn.off'),
    },
  ];
}

function controlRows(settings: ServerSettings, reader: Reader): Row[] {
  const { t } = reader;
  const control = controlsOf('settings', '');
  const rates = SPAWN_RATES.map((rate) => ({
    value: rate,
    label: t(`settings.rate.${rate}`),
    description: t('settings.rate.pace', { messages: MESSAGES_PER_SPAWN[rate] }),
    chosen: rate === settings.spawnRate,
  }));
  const replies = REPLY_MODES.map((mode) => ({
    value: mode,
    label: t(`settings.replies.${mode}`),
    description: t(`settings.replies.${mode}.detail`),
    chosen: mode === settings.replies,
  }));
  const isPaused = channelsWith('no-permission', settings).length > 0;
  const retry = button(control('retry'), t(isPaused ? 'settings.tryAgain' : 'settings.dismiss'), { style: 'primary' });
  return [
    channelMenu(control('play'), t('settings.play.menu'), GAME_CHANNEL_TYPES, settings.playChannels, MOST_CHANNELS),
    channelMenu(control('spawn'), t('settings.spawn.menu'), SPAWN_CHANNEL_TYPES, settings.spawnChannels, MOST_CHANNELS),
    menu(control('rate'), t('settings.rate.menu'), rates),
    menu(control('replies'), t('settings.replies.menu'), replies),
    row(
      button(control('page', 'more'), t('settings.more')),
      languageButton(reader, controlsOf('server-language', '')('show')),
      Object.keys(settings.problems).length > 0 && retry,
      homeButton(reader),
    ),
  ];
}

export function settingsScreen(view: SettingsView, reader: Reader): Screen {
  const description = warnings(view, reader);
  return {
    embed: {
      title: reader.t('settings.title'),
      ...(description && { description }),
      fields: summary(view.settings, reader),
      color: description ? COLOURS.red : COLOURS.grey,
    },
    rows: controlRows(view.settings, reader),
  };
}

/** Says why `change` left the settings as they were. */
export function unchangedNote({ settings }: SettingsView, change: Partial<ServerSettings>, reader: Reader): Screen {
  const retriedInVain = change.problems !== undefined && channelsWith('no-permission', settings).length > 0;
  return notice(reader, retriedInVain ? 'settings.stillPaused' : 'settings.unchanged');
}
