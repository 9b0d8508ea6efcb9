import { z } from 'zod';

const settingsFormat1 = z.looseObject({ publicReplies: z.boolean() });

/** Format 1 had only public and private replies, spawned from the first region, and pinged nobody. */
export function upgradeSettings(older: unknown): unknown {
  const { publicReplies, ...rest } = settingsFormat1.parse(older);
  return { ...rest, spawnRegions: [], pingRole: null, replies: publicReplies ? 'public' : 'private' };
}
