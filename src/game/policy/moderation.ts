import { kept } from '../../engine/groups.ts';
import { MEMBER_MARKS, type MemberMark, type Moderation, noModeration } from '../../engine/moderation.ts';
import { isSalvaged } from '../../store/record-kind.ts';
import { moderations } from '../../store/records/policy.ts';
import type { Game, Visit } from '../game.ts';
import { shortHash } from '../hashes.ts';
import { loggedActions } from '../powers/action-log.ts';

/** 72 bits. */
const TAG_LENGTH = 12;
/** The visits in a server share its lists, so each is made a set only once. */
const tagSets = new WeakMap<readonly string[], Set<string>>();

/** Adds to a salvaged moderation the marks that the server's log has not seen lifted. */
export async function addLoggedMarks(game: Game, serverId: string, moderation: Moderation): Promise<void> {
  const actions = await loggedActions(game, serverId);
  for (const mark of MEMBER_MARKS) {
    const marked = new Set<string>();
    for (const { to, deed } of actions) {
      if (!to || !('mark' in deed) || deed.mark !== mark) continue;
      if (deed.kind === 'marked') marked.add(to.id);
      else marked.delete(to.id);
    }
    const tags = [...marked].map((userId) => tagOf(serverId, userId));
    moderation[mark] = [...new Set([...moderation[mark], ...tags])].sort();
  }
}

export async function readModeration(game: Game, serverId: string): Promise<Moderation> {
  const moderation = (await game.store.peek(moderations, serverId)) ?? noModeration();
  if (isSalvaged(moderation)) await addLoggedMarks(game, serverId, moderation);
  return moderation;
}

/** What stands for a member in one server's lists. It differs from server to server. */
export function tagOf(serverId: string, userId: string): string {
  return shortHash(`${serverId}:${userId}`, TAG_LENGTH, 'base64url');
}

export function memberMarksOf(moderation: Moderation, serverId: string, userId: string): MemberMark[] {
  const tag = tagOf(serverId, userId);
  return MEMBER_MARKS.filter((mark) => moderation[mark].includes(tag));
}

/** Whether a user has this mark in the server of the visit. */
export function isMarked(
  { moderation, serverId }: Pick<Visit, 'moderation' | 'serverId'>,
  mark: MemberMark,
  userId: string,
): boolean {
  if (!serverId || !moderation?.[mark].length) return false;
  const tags = moderation[mark];
  return kept(tagSets, tags, () => new Set(tags)).has(tagOf(serverId, userId));
}
