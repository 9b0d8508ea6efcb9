import { z } from 'zod';
import { type Incense, SPAWNS_PER_INCENSE } from '../../engine/server/incense.ts';
import { REPLY_MODES } from '../../engine/server/replies.ts';
import { channelIds, defaultSettings, type ServerSettings, SPAWN_RATES } from '../../engine/server/server.ts';
import { wreckOf } from './fields.ts';

const CHANNEL_ID = /\d{17,20}/g;

export function salvageSettings(text: string): ServerSettings {
  const wreck = wreckOf(text);
  const playChannels = wreck.take('playChannels', channelIds);
  const spawnChannels = wreck.take('spawnChannels', channelIds);
  const settings: ServerSettings = {
    ...defaultSettings(),
    spawnChannels: spawnChannels ?? [],
    spawnRate: wreck.take('spawnRate', z.enum(SPAWN_RATES)) ?? 'rare',
    spawnRegions: wreck.take('spawnRegions', z.array(z.string())) ?? [],
    pingRole: wreck.take('pingRole', z.string()) ?? null,
    replies: wreck.take('replies', z.enum(REPLY_MODES)) ?? 'private',
    language: wreck.take('language', z.string()),
  };
  if (playChannels) return { ...settings, playChannels };

  wreck.take('problems', z.object({}));
  const looseChannels = wreck.rest().match(CHANNEL_ID);
  if (looseChannels && spawnChannels) return { ...settings, playChannels: looseChannels };
  // The list is stored just before the spawn channels. If those are whole, and no piece of an id is left, it was empty.
  const wasEmpty = spawnChannels !== undefined && !/\d{5}/.test(wreck.rest());
  return wasEmpty ? settings : { ...settings, playChannelsAreLost: true };
}

/** It was paid for, so one whose count is lost brings a whole run. */
export function salvageIncense(text: string): Incense {
  const wreck = wreckOf(text);
  return {
    id: wreck.take('id', z.string().regex(/^[\w-]+$/)) ?? 'salvaged',
    left: wreck.take('left', z.int().min(1).max(SPAWNS_PER_INCENSE)) ?? SPAWNS_PER_INCENSE,
  };
}
