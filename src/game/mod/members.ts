import { type MemberMark, MOST_MARKED } from '../../engine/moderation.ts';
import { oneLine } from '../../engine/player-text.ts';
import type { Refusal } from '../../engine/refusal.ts';
import type { Invitee } from '../partners/partners.ts';
import { memberMarksOf, readModeration, tagOf } from '../policy/moderation.ts';
import { act, type Done, type ServerVisit } from './act.ts';
import { putOnBoards, takeOffBoards } from './boards.ts';

export const LONGEST_REASON = 60;

export interface MemberView {
  name: string;
  marks: MemberMark[];
}

export async function viewMember({ game, serverId }: ServerVisit, { id, name }: Invitee): Promise<MemberView> {
  return { name, marks: memberMarksOf(await readModeration(game, serverId), serverId, id) };
}

/** Gives a member a mark, or lifts it. */
export async function setMark(
  visit: ServerVisit,
  member: Invitee,
  { mark, marked, reason }: { mark: MemberMark; marked: boolean; reason: string },
): Promise<Done | Refusal> {
  const { game, serverId } = visit;
  if (member.bot) return { refused: 'bots-do-not-play' };
  const tag = tagOf(serverId, member.id);
  return act(visit, async (moderation, tx) => {
    if (moderation[mark].includes(tag) === marked)
      return { refused: 'mark-unchanged', mark, marked, name: member.name };
    const others = moderation[mark].filter((one) => one !== tag);
    if (marked && others.length >= MOST_MARKED) return { refused: 'too-many-marked', most: MOST_MARKED };
    // In sorted order a hash's place does not tie it to a line of the log.
    moderation[mark] = marked ? [...others, tag].sort() : others;
    if (mark === 'unranked') await (marked ? takeOffBoards : putOnBoards)(game, tx, serverId, member.id);
    return { deed: { kind: marked ? 'marked' : 'unmarked', mark }, to: member, note: oneLine(reason) };
  });
}
