import type { Visit } from '../../../game/game.ts';
import { play } from '../../../game/play.ts';
import { mayPlay } from '../../../game/policy/gate.ts';
import type { Prompt } from '../../../game/turn.ts';
import { unlessUnreadable } from '../../../game/unreadable.ts';
import { expeditions } from '../records.ts';
import type { VotedKind } from '../rules/expedition.ts';
import { findAction, legalActions } from '../rules/legal-moves.ts';
import { castVote } from '../rules/poll.ts';
import { themeOf } from '../themes.ts';
import { type TrailResult, takeMove } from './expedition.ts';
import { viewOf } from './view.ts';

/** A choice that a whole party can press. */
export interface PartyChoice {
  leaderId: string;
  kind: VotedKind;
  choice: string;
}

/** A vote counts for as long as its question stands, even if the leader has shopped or rested since it was drawn. */
function vote(visit: Visit, prompt: Prompt, { leaderId, kind, choice }: PartyChoice): TrailResult {
  return play(visit, async (turn): TrailResult => {
    const expedition = await unlessUnreadable(turn.game, turn.tx.edit(expeditions, leaderId));
    if (!expedition) return { refused: 'party-gone' };
    if (expedition.id !== prompt.activity) return { refused: 'no-expedition' };
    const member = expedition.vehicle.party.findIndex(({ riderId }) => riderId === turn.trainer.id);
    if (member < 0) return { refused: 'riders-only' };
    if (!mayPlay(turn, leaderId)) return { refused: 'leader-cannot-play' };
    const action = findAction(legalActions(expedition, themeOf(turn.game, expedition.theme)), kind, choice);
    if (!action || prompt.step < expedition.poll.openedAt) {
      return { ...(await viewOf(turn, expedition, leaderId)), stale: true };
    }
    const refusal = castVote(expedition, member, action);
    return refusal ?? viewOf(turn, expedition, leaderId);
  });
}

/** The leader's press makes the move, and a rider's is a vote for it. */
export function chooseTogether(visit: Visit, prompt: Prompt, chosen: PartyChoice): TrailResult {
  if (visit.user.id === chosen.leaderId) return takeMove(visit, prompt, chosen.kind, chosen.choice);
  return vote(visit, prompt, chosen);
}
