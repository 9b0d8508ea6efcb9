// Riders advise and the leader decides. A vote never advances the step, so it outdates none of the leader's controls.
import { type Poll, type Sight, VOTED_KINDS, type Vote, type VotedKind } from './expedition.ts';
import type { TrailAction } from './legal-moves.ts';
import { LARGEST_PARTY } from './party.ts';
import type { TrailRefusal } from './refusals.ts';

/** After one of these the party faces a new question. */
const MOVING_ON = ['travel', 'cross', 'answer'] as const;

export function newPoll(): Poll {
  return { openedAt: 0, votes: [], turnout: Array(LARGEST_PARTY).fill(0) };
}

/** Undefined if riders do not vote on moves of that kind. */
export function votedKind(kind: string): VotedKind | undefined {
  return VOTED_KINDS.find((one) => one === kind);
}

function isFor(vote: Vote, { kind, choice }: TrailAction): boolean {
  return vote.kind === kind && vote.choice === String(choice ?? '');
}

export function votesFor({ poll }: Sight, action: TrailAction): number {
  return poll.votes.filter((vote) => isFor(vote, action)).length;
}

export function withdrawVote({ poll }: Sight, member: number): void {
  poll.votes = poll.votes.filter((vote) => vote.member !== member);
}

/** Votes for a legal move, in place of the rider's earlier vote. */
export function castVote(sight: Sight, member: number, action: TrailAction): TrailRefusal | undefined {
  const kind = votedKind(action.kind);
  if (!kind) return { refused: 'not-now' };
  if (sight.poll.votes.some((vote) => vote.member === member && isFor(vote, action)))
    return { refused: 'already-voted' };
  withdrawVote(sight, member);
  sight.poll.votes.push({ member, kind, choice: String(action.choice ?? '') });
  return undefined;
}

/** Moving on settles every vote. A rest, a hunt or a cure settles only its own, and leaves the way still to choose. */
export function settleVotes({ poll, step }: Sight, action: TrailAction): void {
  const movesOn = MOVING_ON.some((kind) => kind === action.kind);
  const settled = poll.votes.filter((vote) => movesOn || isFor(vote, action));
  for (const { member } of settled) poll.turnout[member] = (poll.turnout[member] ?? 0) + 1;
  poll.votes = poll.votes.filter((vote) => !settled.includes(vote));
  if (movesOn) poll.openedAt = step;
}
