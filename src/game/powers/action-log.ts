// Every use of a power is recorded here, in the commit that brings it about.

import type { Guest } from '../../engine/meeting.ts';
import { ACTIONS_KEPT, type LoggedAction, type LoggedDeed } from '../../engine/powers/actions.ts';
import { actionLogs, actionScopes } from '../../store/records/powers.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Game, Visit } from '../game.ts';
import { type Page, pageOf } from '../paging.ts';

const ACTIONS_PER_PAGE = 4;

/** Newest first. */
export type ActionPage = Page<LoggedAction>;

/** Whether this very interaction is in the log already, because Discord has delivered it twice. */
export async function isRecorded(tx: Transaction, visit: Visit, scope: string): Promise<boolean> {
  const log = await tx.get(actionLogs, scope);
  return log?.some(({ id }) => id === visit.interactionId) ?? false;
}

async function noteScope(tx: Transaction, trainerId: string, scope: string): Promise<void> {
  const scopes = await tx.edit(actionScopes, trainerId, () => []);
  if (!scopes.includes(scope)) scopes.push(scope);
}

/** Records that the visit's user did this now. The oldest action makes way once the log is full. */
export async function recordAction(
  tx: Transaction,
  { game, interactionId, user }: Visit,
  scope: string,
  { deed, to, note }: { deed: LoggedDeed; to?: Guest; note?: string },
): Promise<LoggedAction> {
  const action: LoggedAction = { id: interactionId, at: game.now(), by: { id: user.id, name: user.name }, deed };
  if (to) action.to = { id: to.id, name: to.name };
  if (note) action.note = note;
  const earlier = (await tx.get(actionLogs, scope)) ?? [];
  tx.set(actionLogs, scope, [action, ...earlier].slice(0, ACTIONS_KEPT));
  await noteScope(tx, user.id, scope);
  if (to) await noteScope(tx, to.id, scope);
  return action;
}

/** Oldest first. */
export async function loggedActions(game: Game, scope: string): Promise<LoggedAction[]> {
  const log = (await game.store.peek(actionLogs, scope)) ?? [];
  return log.toReversed();
}

/** `wanted` counts from 0. A page that does not exist gives the nearest one. */
export async function readActions(
  game: Game,
  scope: string,
  wanted: number,
  perPage = ACTIONS_PER_PAGE,
): Promise<ActionPage> {
  const log = (await game.store.peek(actionLogs, scope)) ?? [];
  return pageOf(log, wanted, perPage);
}
