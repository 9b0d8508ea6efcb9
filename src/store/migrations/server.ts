import { z } from 'zod';

const settingsFormat1 = z.looseObject({ publicReplies: z.boolean() });

/** Format 1 had only public and private replies. */
export function upgradeSettings(older: unknown): unknown {
  const { publicReplies, ...rest } = settingsFormat1.parse(older);
  return { ...rest, replies: publicReplies ? 'public' : 'private' };
}
