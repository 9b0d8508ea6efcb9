// In a party with riders, everybody presses the same buttons. The leader's press decides, and a rider's is a vote.

import { controlsOf } from '../../../screens/control-id.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { TrailView } from '../moves/view.ts';
import type { PartyChoice } from '../moves/votes.ts';
import { findAction, type TrailAction } from '../rules/legal-moves.ts';
import { votedKind, votesFor } from '../rules/poll.ts';
import { phrases } from './words.ts';

export interface LabelledAction {
  action: TrailAction;
  label: string;
}

/** Anybody may press it, so it names the leader in place of an owner. */
export function partyChoiceId({ sight, leaderId }: TrailView, { kind, choice }: TrailAction): string {
  return controlsOf('trail', '', sight)('choose', [leaderId, kind, choice ?? ''].join(':'));
}

export function parsePartyChoice(argument: string): PartyChoice | undefined {
  const [leaderId, kindName = '', choice = ''] = argument.split(':');
  const kind = votedKind(kindName);
  return leaderId && kind ? { leaderId, kind, choice } : undefined;
}

/** The most wanted first. The line is there before the first vote too, so that a vote seldom moves the buttons. */
export function tallyLine(view: TrailView, { t }: Reader, choices: readonly LabelledAction[]): string | undefined {
  if (!view.takesVotes) return undefined;
  const tally = choices
    .filter(({ action }) => findAction(view.actions, action.kind, action.choice))
    .map(({ action, label }) => ({ choice: label, votes: votesFor(view.sight, action) }))
    .filter(({ votes }) => votes > 0)
    .sort((a, b) => b.votes - a.votes);
  if (tally.length === 0) return t('trail.votes.none');
  return t('trail.votes.tally', { tally: phrases(...tally.map((one) => t('trail.votes.for', one))) });
}
