// The one question that a move asks about each of its parties, and a screen about everybody whom it shows. Nothing is
// stored or removed for the answer, so whatever a ban or a bar hides is back as soon as that ends.

import type { Guest } from '../../engine/meeting.ts';
import type { Refusal } from '../../engine/refusal.ts';
import type { Place } from '../game.ts';
import { banOn } from './host-rules.ts';
import { isMarked } from './moderation.ts';

/** Why this user may not play here, as it is told to them. */
export function restrictionOn(place: Place, userId: string): Refusal | undefined {
  const ban = banOn(place.game, userId);
  if (ban) return { refused: 'banned', ban };
  return isMarked(place, 'barred', userId) ? { refused: 'barred-here' } : undefined;
}

export function mayPlay(place: Place, userId: string): boolean {
  return restrictionOn(place, userId) === undefined;
}

/** Why nobody may play with this trainer here. Others are never told a ban's reason. */
export function cannotPlayWith(place: Place, { id, name }: Guest): Refusal | undefined {
  const restriction = restrictionOn(place, id);
  if (!restriction) return undefined;
  return { refused: restriction.refused === 'banned' ? 'partner-banned' : 'they-are-barred', name };
}
