// In a party with riders, everybody presses the same buttons. The leader's press decides, and a rider's is a vote.

import { controlsOf } from '../../../screens/control-id.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { TrailView } from '../moves/view.ts';
import type { PartyChoice } from '../moves/votes.ts';
import { findMove, type Move } from '../rules/legal-moves.ts';
import { votedKind, votesFor } from '../rules/poll.ts';
import { phrases } from './words.ts';

export interface LabelledMove {
  move: Move;
  label: string;
}

/** Anybody may press it, so it names the leader in place of an owner. */
export function partyChoiceId({ sight, leaderId }: TrailView, { kind, choice }: Move): string {
  return controlsOf('trail', '', sight)('choose', [leaderId, kind, choice ?? ''].join(':'));
}

export function parsePartyChoice(argument: string): PartyChoice | undefined {
  const [leaderId, kindName = '', choice = ''] = argument.split(':');
  const kind = votedKind(kindName);
  return leaderId && kind ? { leaderId, kind, choice } : undefined;
}

/** The most wanted first. The line is there before the first vote too, so that a vote seldom moves the buttons. */
export function tallyLine(view: TrailView, { t }: Reader, choices: readonly LabelledMove[]): string | undefined {
  if (!view.takesVotes) return undefined;
  const tally = choices
    .filter(({ move }) => findMove(view.moves, move.kind, move.choice))
    .map(({ move, label }) => ({ choice: label, votes: votesFor(view.sight, move) }))
    .filter(({ votes }) => votes > 0)
    .sort((a, b) => b.votes - a.votes);
  if (tally.length === 0) return t('trail.votes.none');
  return t('trail.votes.tally', { tally: phrases(...tally.map((one) => t('trail.votes.for', one))) });
}
