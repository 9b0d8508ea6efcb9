import { type ControlIds, controlsOf } from '../../../screens/control-id.ts';
import { type Button, type ButtonLook, button, row } from '../../../screens/controls.ts';
import type { Reader } from '../../../screens/reader.ts';
import type { Row } from '../../../screens/screen.ts';
import type { VerbOf } from '../../../screens/verbs.ts';
import type { TrailView } from '../moves/view.ts';
import type { Forecast } from '../rules/forecast.ts';
import { findAction, type TrailAction } from '../rules/legal-moves.ts';
import { LARGEST_PARTY } from '../rules/party.ts';
import { votedKind } from '../rules/poll.ts';
import { partyChoiceId } from './votes.ts';

/** A way of looking at an expedition, which changes nothing in it. */
export const PANELS = ['road', 'camp', 'map', 'buy', 'sell', 'quit'] as const;
export type Panel = (typeof PANELS)[number];

/** Who can see the message: others too, the leader alone, or the leader alone because Discord hides the bot's replies. */
export type Audience = 'company' | 'alone' | 'forced-private';

export const controlOf = ({ sight, leaderId }: TrailView): ControlIds<VerbOf<'trail'>> =>
  controlsOf('trail', leaderId, sight);

export function isLegal({ actions }: TrailView, { kind, choice }: Pick<TrailAction, 'kind' | 'choice'>): boolean {
  return findAction(actions, kind, choice) !== undefined;
}

/** Undefined if the move is not legal. */
export function forecastFor({ forecasts }: TrailView, { kind, choice }: TrailAction): Forecast | undefined {
  return forecasts.find(({ action }) => action.kind === kind && action.choice === choice);
}

/** It is greyed out unless the move is legal, so that the buttons around it keep their places. */
export function actionButton(view: TrailView, action: TrailAction, label: string, look?: ButtonLook): Button {
  const isVoted = view.takesVotes && votedKind(action.kind) !== undefined;
  const id = isVoted ? partyChoiceId(view, action) : controlOf(view)(action.kind, action.choice);
  return button(id, label, { ...look, disabled: !isLegal(view, action) });
}

export function panelButton(view: TrailView, panel: Panel, label: string, look?: ButtonLook): Button {
  return button(controlOf(view)('look', panel), label, look);
}

export function backButton(view: TrailView, { t }: Reader): Button {
  return panelButton(view, 'road', t('shared.back'), { style: 'primary', emoji: '🧭' });
}

/** Anybody may press these, so they name the leader in place of an owner. */
export function ridersRow({ sight, leaderId }: TrailView, { t }: Reader): Row {
  const { party } = sight.vehicle;
  const control = controlsOf('trail', '', { id: sight.id });
  return row(
    button(control('join', leaderId), t('trail.muster.join'), { emoji: '🙋', disabled: party.length >= LARGEST_PARTY }),
    party.some(({ riderId }) => riderId) && button(control('leave', leaderId), t('trail.muster.leave')),
  );
}

/** A line of small print for each part, leaving out the empty ones. */
export function smallPrint(...parts: (string | false | undefined)[]): string {
  return parts
    .filter(Boolean)
    .map((part) => `-# ${part}`)
    .join('\n');
}

/** Joins lines, leaving out the empty ones. */
export const tightLines = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n');

/** Joins paragraphs, leaving out the empty ones. */
export const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n\n');
