import { DAY } from '../../engine/calendar.ts';
import type { Guest } from '../../engine/meeting.ts';
import { oneLine } from '../../engine/player-text.ts';
import { type Ban, type Bans, isInForce, MOST_BANS } from '../../engine/policy/bans.ts';
import { HOST_SCOPE } from '../../engine/powers/actions.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { isSalvaged, WHOLE_BOT } from '../../store/record-kind.ts';
import { banLists } from '../../store/records/policy.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Game, Visit } from '../game.ts';
import type { Invitee } from '../partners/partners.ts';
import { banKeyOf, changeRules, withLoggedBans } from '../policy/host-rules.ts';
import { isRecorded, recordAction } from '../powers/action-log.ts';

export interface BanView {
  trainer: Guest;
  /** Undefined once it is lifted. */
  ban: Ban | undefined;
}

function saveBans(tx: Transaction, bans: Bans): void {
  if (Object.keys(bans).length > 0) tx.set(banLists, WHOLE_BOT, bans);
  else tx.delete(banLists, WHOLE_BOT);
}

/** Changes the list of bans, and forgets those that have ended. A list that cannot be read is left for a host to mend. */
export async function changeBans<T>(tx: Transaction, now: number, change: (bans: Bans) => T): Promise<T> {
  const stored = await tx.get(banLists, WHOLE_BOT);
  const bans = Object.fromEntries(Object.entries(stored ?? {}).filter(([, ban]) => isInForce(ban, now)));
  const result = change(bans);
  if (!isSalvaged(stored)) saveBans(tx, bans);
  return result;
}

/** Forgets the bans that have ended, with their reasons. It waits for Discord's clock too, so that a wrong one lifts none. */
export async function forgetEndedBans(game: Game, discordNow: () => Promise<number>): Promise<void> {
  const hasEnded = ({ until }: Ban, now: number): boolean => until !== null && until <= now;
  const bans = Object.values((await game.store.peek(banLists, WHOLE_BOT)) ?? {});
  if (!bans.some((ban) => hasEnded(ban, game.now()))) return;
  const now = Math.min(game.now(), await discordNow());
  await game.store.transact(async (tx) => {
    const stored = await tx.get(banLists, WHOLE_BOT);
    if (!stored || isSalvaged(stored)) return;
    saveBans(tx, Object.fromEntries(Object.entries(stored).filter(([, ban]) => !hasEnded(ban, now))));
  });
}

/** The bans in force, if their list cannot be read. */
async function recoveredBans(game: Game, tx: Transaction): Promise<Bans | undefined> {
  const stored = await tx.get(banLists, WHOLE_BOT);
  if (!stored || !isSalvaged(stored)) return undefined;
  const bans = await withLoggedBans(game, stored);
  return Object.fromEntries(Object.entries(bans).filter(([, ban]) => isInForce(ban, game.now())));
}

/** Tells a host that the list of bans needs mending, if it does. */
export async function checkBans(game: Game): Promise<Refusal | undefined> {
  const bans = await game.store.transact((tx) => recoveredBans(game, tx));
  return bans && { refused: 'bans-unreadable', recovered: Object.keys(bans).length };
}

/** Saves the bans that were recovered as the new list. */
export function mendBans(visit: Visit): Promise<{ kept: number } | Refusal> {
  const { game } = visit;

  return changeRules(game, async (tx): Promise<{ kept: number } | Refusal> => {
    const bans = await recoveredBans(game, tx);
    if (!bans) return { refused: 'already-done' };
    tx.set(banLists, WHOLE_BOT, bans);
    await recordAction(tx, visit, HOST_SCOPE, { deed: { kind: 'mended-bans' } });
    return { kept: Object.keys(bans).length };
  });
}

/** A new ban replaces the trainer's old one. With no `days`, it lasts until it is lifted. */
export async function banTrainer(
  visit: Visit,
  trainer: Invitee,
  typedReason: string,
  days: number | null,
): Promise<BanView | Refusal> {
  const { game } = visit;
  const reason = oneLine(typedReason);
  if (trainer.bot) return { refused: 'not-a-person' };
  if (game.hostIds.has(trainer.id)) return { refused: 'ban-of-host' };
  if (reason === '') return { refused: 'no-reason' };
  const at = game.now();
  const ban = { reason, at, until: days === null ? null : at + days * DAY };

  return changeRules(game, async (tx): Promise<BanView | Refusal> => {
    if (await isRecorded(tx, visit, HOST_SCOPE)) return { refused: 'already-done' };
    const banned = await changeBans(tx, game.now(), (bans) => {
      bans[banKeyOf(trainer.id)] = ban;
      return Object.keys(bans).length;
    });
    if (banned > MOST_BANS) return { refused: 'too-many-bans', most: MOST_BANS };
    const deed = { kind: 'banned', until: ban.until } as const;
    await recordAction(tx, visit, HOST_SCOPE, { deed, to: trainer, note: reason });
    return { trainer, ban };
  });
}

export function unbanTrainer(visit: Visit, trainer: Guest, typedReason: string): Promise<BanView | Refusal> {
  const { game } = visit;

  return changeRules(game, async (tx): Promise<BanView | Refusal> => {
    if (await isRecorded(tx, visit, HOST_SCOPE)) return { refused: 'already-done' };
    const lifted = await changeBans(tx, game.now(), (bans) => {
      const ban = bans[banKeyOf(trainer.id)];
      delete bans[banKeyOf(trainer.id)];
      return ban;
    });
    if (!lifted) return { refused: 'not-banned', name: trainer.name };
    await recordAction(tx, visit, HOST_SCOPE, { deed: { kind: 'unbanned' }, to: trainer, note: oneLine(typedReason) });
    return { trainer, ban: undefined };
  });
}
