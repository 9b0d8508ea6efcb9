import { isPending, MINUTE } from '../calendar.ts';
import type { Refusal } from '../refusal.ts';

/** A double press posts once, but a post that Discord lost can be made again after this long. */
const TIME_BETWEEN_POSTS = MINUTE;

export function tooSoonToPost(postedAt: number, now: number): Refusal | undefined {
  const until = postedAt + TIME_BETWEEN_POSTS;
  if (!isPending(until, TIME_BETWEEN_POSTS, now)) return undefined;
  return { refused: 'just-shared', until };
}
