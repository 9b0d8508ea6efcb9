import { MINUTE } from '../calendar.ts';
import type { Wild } from '../catching/wild.ts';

export const SPAWN_LIFE = 10 * MINUTE;
export const MOST_CHANNELS = 25;

export const SPAWN_RATES = ['rare', 'normal', 'often'] as const;
export type SpawnRate = (typeof SPAWN_RATES)[number];
export const MESSAGES_PER_SPAWN: Record<SpawnRate, number> = { rare: 40, normal: 15, often: 5 };

export const CHANNEL_PROBLEMS = ['no-permission', 'deleted'] as const;
export type ChannelProblem = (typeof CHANNEL_PROBLEMS)[number];

export interface ServerSettings {
  /** Empty means every channel. */
  playChannels: string[];
  /** Empty means that spawns are off. */
  spawnChannels: string[];
  spawnRate: SpawnRate;
  publicReplies: boolean;
  /** Spawn channels that are paused until a manager has seen why. */
  problems: Record<string, ChannelProblem>;
}

export function defaultSettings(): ServerSettings {
  return { playChannels: [], spawnChannels: [], spawnRate: 'normal', publicReplies: true, problems: {} };
}

/** A channel's latest spawn. It names no trainer: each one remembers their own guess. */
export interface Spawn {
  id: string;
  wild: Wild;
  deadline: number;
  taken: boolean;
}

/** A channel's chat since its last spawn. It is kept in memory only. */
export interface Chatter {
  points: number;
  lastSpeaker: string;
  lastHeardAt: number;
}

const MONOLOGUE_PAUSE = 10_000;
const MONOLOGUE_WORTH = 0.25;

/** A message is worth 1, but one after the same person's last is worth a quarter, and nothing within ten seconds. */
export function worthOf(chatter: Chatter, speaker: string, now: number): number {
  if (speaker !== chatter.lastSpeaker) return 1;
  return now - chatter.lastHeardAt < MONOLOGUE_PAUSE ? 0 : MONOLOGUE_WORTH;
}
