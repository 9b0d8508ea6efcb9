import { z } from 'zod';
import { isPending, MINUTE } from '../calendar.ts';
import type { ChannelProblem } from '../channel-problem.ts';
import { CHANNEL_PROBLEMS } from '../channel-problem.ts';
import { wildSchema } from '../encounter.ts';
import { count } from '../fields.ts';
import { REPLY_MODES } from './replies.ts';

export const SPAWN_LIFE = 5 * MINUTE;
export const MOST_CHANNELS = 25;

export const SPAWN_RATES = ['rare', 'normal', 'often'] as const;
export type SpawnRate = (typeof SPAWN_RATES)[number];
export const MESSAGES_PER_SPAWN: Record<SpawnRate, number> = { rare: 40, normal: 15, often: 5 };

export const channelIds = z.array(z.string().regex(/^\d+$/));

export const serverSettingsSchema = z.strictObject({
  /** Empty means every channel. */
  playChannels: channelIds,
  /** Empty means that spawns are off. */
  spawnChannels: z.array(z.string()),
  spawnRate: z.enum(SPAWN_RATES),
  /** Region names. Empty means the first region. */
  spawnRegions: z.array(z.string()),
  /** The role to ping for a rare, legendary or shiny spawn. */
  pingRole: z.string().nullable(),
  replies: z.enum(REPLY_MODES),
  /** The id of the language of shared messages. Without one they follow the language that Discord has for the server. */
  language: z.string().optional(),
  /** What a manager has yet to deal with. Nothing spawns in these channels. */
  problems: z.record(z.string(), z.enum(CHANNEL_PROBLEMS)),
});

export interface ServerSettings extends z.infer<typeof serverSettingsSchema> {
  /** Never stored. Set while damage has taken the list of game channels, so that no channel is one. */
  playChannelsAreLost?: true;
}

export function defaultSettings(): ServerSettings {
  return {
    playChannels: [],
    spawnChannels: [],
    spawnRate: 'normal',
    spawnRegions: [],
    pingRole: null,
    replies: 'public',
    problems: {},
  };
}

/** Notes a problem for /settings to show, if the channel is one that was chosen. A deleted one is no longer chosen. */
export function flagChannel(settings: ServerSettings, channelId: string, problem: ChannelProblem): void {
  const { playChannels, spawnChannels } = settings;
  if (spawnChannels.includes(channelId)) settings.problems[channelId] = problem;
  // A game channel needs no permissions, since the bot only replies there.
  if (problem !== 'deleted') return;
  if (playChannels.includes(channelId)) settings.problems[channelId] = problem;
  settings.playChannels = playChannels.filter((id) => id !== channelId);
  settings.spawnChannels = spawnChannels.filter((id) => id !== channelId);
}

export function spawnsComeIn({ spawnChannels, problems }: ServerSettings, channelId: string): boolean {
  return spawnChannels.includes(channelId) && !(channelId in problems);
}

/** A channel's latest spawn. It names no trainer: each one remembers their own guess. */
export const spawnSchema = z.strictObject({
  id: z.string(),
  wild: wildSchema,
  deadline: count,
  taken: z.boolean(),
  /** Its place among its channel's spawns, from 1. */
  serial: count.optional(),
  /** The ids of the last ones that were caught before it. A late press must leave their announcements standing. */
  caughtBefore: z.array(z.string()).optional(),
});
export type Spawn = z.infer<typeof spawnSchema>;

export function hasLeft(deadline: number, now: number): boolean {
  return !isPending(deadline, SPAWN_LIFE, now);
}

export function canBeCaught({ taken, deadline }: Spawn, now: number): boolean {
  return !taken && !hasLeft(deadline, now);
}

/** A channel's chat since its last spawn. It is kept in memory only. */
export interface Chatter {
  points: number;
  lastSpeaker: string;
  lastHeardAt: number;
  /** Missing until the channel's incense has been read. */
  hasIncense?: boolean;
}

const MONOLOGUE_PAUSE = 10_000;
const MONOLOGUE_WORTH = 0.25;

/** A message is worth 1, but one after the same person's last is worth a quarter, and nothing within ten seconds. */
function worthOf(chatter: Chatter, speaker: string, now: number): number {
  if (speaker !== chatter.lastSpeaker) return 1;
  // The last message is dated in the future if the clock has been put back.
  return Math.abs(now - chatter.lastHeardAt) < MONOLOGUE_PAUSE ? 0 : MONOLOGUE_WORTH;
}

export function countMessage(chatter: Chatter, speaker: string, now: number): void {
  const worth = worthOf(chatter, speaker, now);
  if (worth === 0) return;
  chatter.points += worth;
  chatter.lastSpeaker = speaker;
  chatter.lastHeardAt = now;
}
