import { findMove, type Move } from '../../engine/trail/legal-moves.ts';
import { LARGEST_PARTY } from '../../engine/trail/party.ts';
import type { TrailView } from '../../game/trail/view.ts';
import { type ControlIds, controlsOf } from '../control-id.ts';
import { type Button, type ButtonLook, button, row } from '../controls.ts';
import type { Row } from '../screen.ts';
import type { VerbOf } from '../verbs.ts';

/** A way of looking at an expedition, which changes nothing in it. */
export const PANELS = ['road', 'camp', 'buy', 'sell', 'quit'] as const;
export type Panel = (typeof PANELS)[number];

export const controlOf = ({ sight, leaderId }: TrailView): ControlIds<VerbOf<'trail'>> =>
  controlsOf('trail', leaderId, sight);

export function isLegal({ moves }: TrailView, { kind, choice }: Pick<Move, 'kind' | 'choice'>): boolean {
  return findMove(moves, kind, choice) !== undefined;
}

/** It is greyed out unless the move is legal, so that the buttons around it keep their places. */
export function moveButton(view: TrailView, move: Move, label: string, look?: ButtonLook): Button {
  return button(controlOf(view)(move.kind, move.choice), label, { ...look, disabled: !isLegal(view, move) });
}

export function panelButton(view: TrailView, panel: Panel, label: string, look?: ButtonLook): Button {
  return button(controlOf(view)('look', panel), label, look);
}

/** Anybody may press these, so they name the leader in place of an owner. */
export function ridersRow({ sight, leaderId }: TrailView): Row {
  const { party } = sight.vehicle;
  const control = controlsOf('trail', '', { id: sight.id });
  return row(
    button(control('join', leaderId), 'Join', { emoji: '🙋', disabled: party.length >= LARGEST_PARTY }),
    party.some(({ riderId }) => riderId) && button(control('leave', leaderId), 'Leave'),
  );
}

/** Joins paragraphs, leaving out the empty ones. */
export const paragraphs = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n\n');
