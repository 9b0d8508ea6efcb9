import { MINUTE } from '../../engine/calendar.ts';
import { BOX_LIMIT } from '../../engine/pokemon.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { oneFormOfEach } from '../../engine/species.ts';
import { heldBy } from '../../engine/trainer.ts';
import { markUndone, pokemonIn, type TransferLog } from '../../engine/transfer/log.ts';
import { TRANSFER_CANDY } from '../../engine/transfer/protection.ts';
import { takeBackQuestCredit } from '../../engine/transfer/quest-credit.ts';
import type { CandyShortage } from '../../engine/transfer/refusals.ts';
import { addManyToBox, hasRoom } from '../collection/box.ts';
import { addCandy, readEntry } from '../collection/dex.ts';
import { type Held, held } from '../collection/listing.ts';
import { type Holding, holdingsOf } from '../collection/suggestions.ts';
import { rejoinTeam } from '../collection/team.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { deleteSent, openLog, readSent } from './log.ts';

export interface RecentTransfer {
  id: string;
  count: number;
  minutesAgo: number;
  strongest: Held;
}

export interface UndoView {
  count: number;
  holdings: Holding[];
  candyTaken: number;
  /** Set when it is the only one that came back. */
  pokemon: Held | null;
  team: 'rejoined' | 'full' | null;
  /** Whether later transfers must now make up for a quest that this one counted towards. */
  leftQuestDebt: boolean;
}

/** What happened between the drawing of a Cancel button and its press. */
export interface CancelView {
  sent: number;
  /** How many of those Undo has brought back. */
  returned: number;
}

/** The transfers that can be undone, newest first. */
export function recentIn(turn: Turn, log: TransferLog): RecentTransfer[] {
  return log.open.toReversed().map(({ id, count, at, strongest }) => ({
    id,
    count,
    minutesAgo: Math.floor((turn.now - at) / MINUTE),
    strongest: held(turn, strongest),
  }));
}

export function recentTransfers(visit: Visit): Promise<RecentTransfer[]> {
  return play(visit, async (turn) => recentIn(turn, await openLog(turn)));
}

/**
 * Cancel can come too late, as when Discord lost the reply to Transfer, and must not then say that nobody was sent.
 * `transferred` is the trainer's count when Cancel was drawn. Undo never lowers that count.
 */
export function cancelTransfer(visit: Visit, transferred: number): Promise<CancelView> {
  return play(visit, async (turn) => {
    const { undone } = await openLog(turn);
    return {
      sent: Math.max(0, turn.trainer.transferred - transferred),
      returned: pokemonIn(undone.filter(({ sentBefore }) => sentBefore >= transferred)),
    };
  });
}

async function candyShortages(turn: Turn, holdings: readonly Holding[]): Promise<CandyShortage[]> {
  const shortages: CandyShortage[] = [];
  // A species' forms share its candy.
  for (const { number, name } of oneFormOfEach(holdings)) {
    const count = holdings.reduce((sum, one) => sum + (one.number === number ? one.count : 0), 0);
    const entry = await readEntry(turn, number);
    const species = { number, name: entry?.name ?? name };
    const shortage = { species, needed: count * TRANSFER_CANDY, held: entry?.candies ?? 0 };
    if (shortage.held < shortage.needed) shortages.push(shortage);
  }
  return shortages;
}

/** Brings back every Pokémon of one transfer as it was and takes back the candy, or else changes nothing. */
export function undoTransfer(visit: Visit, id: string): Promise<UndoView | Refusal> {
  return play(visit, async (turn): Promise<UndoView | Refusal> => {
    const { trainer } = turn;
    const log = await openLog(turn);
    if (log.undone.some((one) => one.id === id)) return { refused: 'already-undone' };
    const transfer = log.open.find((one) => one.id === id);
    if (!transfer) return { refused: 'undo-lapsed' };
    const { count } = transfer;
    if (!hasRoom(turn, count)) return { refused: 'undo-needs-room', excess: heldBy(trainer) + count - BOX_LIMIT };

    const returning = await readSent(turn, transfer);
    const holdings = holdingsOf(turn, returning);
    const shortages = await candyShortages(turn, holdings);
    if (shortages.length > 0) return { refused: 'undo-needs-candy', shortages };

    for (const holding of holdings) await addCandy(turn, holding, -holding.count * TRANSFER_CANDY);
    await addManyToBox(turn, returning);
    const only = count === 1 ? returning[0] : undefined;
    const team = only && transfer.teamPlace !== null ? rejoinTeam(trainer, only, transfer.teamPlace) : null;
    const debtBefore = log.questDebt;
    takeBackQuestCredit(log, trainer.quests, transfer);
    deleteSent(turn, transfer);
    markUndone(log, transfer);
    return {
      count,
      holdings,
      candyTaken: count * TRANSFER_CANDY,
      pokemon: only ? held(turn, only) : null,
      team,
      leftQuestDebt: log.questDebt > debtBefore,
    };
  });
}
