import { ChannelType, ComponentType, SelectMenuDefaultValueType } from 'discord.js';
import {
  type ChannelProblem,
  MESSAGES_PER_SPAWN,
  MOST_CHANNELS,
  type ServerSettings,
  SPAWN_RATES,
  type SpawnRate,
} from '../../engine/server/server.ts';
import { controlsOf } from '../control-id.ts';
import { button, menu, row } from '../controls.ts';
import { COLOURS } from '../looks.ts';
import type { Row, Screen } from '../screen.ts';
import { lines } from '../text.ts';

const RATES: Record<SpawnRate, string> = { rare: 'Rarely', normal: 'Now and then', often: 'Often' };

const PROBLEMS: Record<ChannelProblem, (id: string) => string> = {
  'no-permission': (id) => `⚠️ <#${id}> is paused: I am missing a permission there.`,
  deleted: () => '⚠️ A channel that you had chosen was deleted.',
};

const mentions = (ids: readonly string[]): string => ids.map((id) => `<#${id}>`).join(' ');

function channelMenu(id: string, placeholder: string, chosen: readonly string[]): Row {
  return row({
    type: ComponentType.ChannelSelect,
    custom_id: id,
    placeholder,
    channel_types: [ChannelType.GuildText],
    min_values: 0,
    max_values: MOST_CHANNELS,
    default_values: chosen.map((channel) => ({ id: channel, type: SelectMenuDefaultValueType.Channel })),
  });
}

export function settingsScreen({
  playChannels,
  spawnChannels,
  spawnRate,
  publicReplies,
  problems,
}: ServerSettings): Screen {
  const control = controlsOf('settings', '');
  const troubles = [...new Set(Object.entries(problems).map(([id, problem]) => PROBLEMS[problem](id)))];
  const paused = Object.values(problems).includes('no-permission');
  const pace = (rate: SpawnRate): string => `About every ${MESSAGES_PER_SPAWN[rate]} messages`;
  return {
    embed: {
      title: '⚙️ Server settings',
      description:
        lines(
          ...troubles,
          paused && 'Give me View Channel, Send Messages, Embed Links and Attach Files, then press **Try again**.',
        ) || undefined,
      fields: [
        { name: 'Where the game may be played', value: mentions(playChannels) || 'Every channel' },
        {
          name: 'Where chat brings out wild Pokémon',
          value: spawnChannels.length > 0 ? lines(mentions(spawnChannels), pace(spawnRate)) : 'Nowhere: spawns are off',
        },
        { name: 'Replies', value: publicReplies ? 'Public' : 'Private, except trades, duels and shared results' },
      ],
      footer: { text: 'The first menu sets where to play, and the second where Pokémon spawn.' },
      color: troubles.length > 0 ? COLOURS.red : COLOURS.grey,
    },
    rows: [
      channelMenu(control('play'), 'Game channels (none means all)', playChannels),
      channelMenu(control('spawn'), 'Spawn channels (none means off)', spawnChannels),
      menu(
        control('rate'),
        'How often they spawn',
        SPAWN_RATES.map((rate) => ({
          value: rate,
          label: `Spawns: ${RATES[rate]}`,
          description: pace(rate),
          chosen: rate === spawnRate,
        })),
      ),
      row(
        button(
          control('replies', publicReplies ? 'private' : 'public'),
          `Make replies ${publicReplies ? 'private' : 'public'}`,
        ),
        troubles.length > 0 && button(control('retry'), paused ? 'Try again' : 'Dismiss', { style: 'primary' }),
      ),
    ],
  };
}
