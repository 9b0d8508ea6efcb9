import { MARKS, type Mark, type Moderation, noModeration } from '../../engine/mod/moderation.ts';
import { moderations } from '../../store/records/mod.ts';
import type { Game, Visit } from '../game.ts';
import { shortHash } from '../hashes.ts';

/** 72 bits. */
const TAG_LENGTH = 12;

export async function readModeration(game: Game, serverId: string): Promise<Moderation> {
  return (await game.store.peek(moderations, serverId)) ?? noModeration();
}

/** What stands for a member in one server's lists. It differs from server to server. */
export function tagOf(serverId: string, userId: string): string {
  return shortHash(`${serverId}:${userId}`, TAG_LENGTH, 'base64url');
}

export function marksOf(moderation: Moderation, serverId: string, userId: string): Mark[] {
  const tag = tagOf(serverId, userId);
  return MARKS.filter((mark) => moderation[mark].includes(tag));
}

/** Whether a user has this mark in the server of the visit. */
export function isMarked(
  { moderation, serverId }: Pick<Visit, 'moderation' | 'serverId'>,
  mark: Mark,
  userId: string,
): boolean {
  if (!serverId || !moderation?.[mark].length) return false;
  return moderation[mark].includes(tagOf(serverId, userId));
}
