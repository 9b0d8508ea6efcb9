/** A server's choice of who sees replies. `mixed` shows play to the channel, and keeps look-ups private. */
export const REPLY_MODES = ['public', 'mixed', 'private'] as const;
export type ReplyMode = (typeof REPLY_MODES)[number];

/**
 * Who a feature's screens are for.
 * - `play`: catches, fights and journeys, which are fun to watch. They are private only where all replies are.
 * - `look-up`: lists, cards and shopping. They are public only where all replies are.
 * - `public` and `private` hold whatever the server prefers.
 */
export type Audience = 'play' | 'look-up' | 'public' | 'private';

const PRIVATE_IN: Record<Audience, readonly ReplyMode[]> = {
  public: [],
  play: ['private'],
  'look-up': ['mixed', 'private'],
  private: REPLY_MODES,
};

/** Whether a new message for this audience is private. */
export function repliesPrivately(audience: Audience, mode: ReplyMode): boolean {
  return PRIVATE_IN[audience].includes(mode);
}
