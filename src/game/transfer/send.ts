import { dayOf } from '../../engine/calendar.ts';
import { type Pokemon, strongestFirst } from '../../engine/pokemon.ts';
import type { Transfer } from '../../engine/transfer/log.ts';
import { TRANSFER_CANDY } from '../../engine/transfer/protection.ts';
import { giveQuestCredit, type QuestNews } from '../../engine/transfer/quest-credit.ts';
import { removeFromBox } from '../collection/box.ts';
import { addCandy } from '../collection/dex.ts';
import { holdingsOf } from '../collection/suggestions.ts';
import type { Turn } from '../turn.ts';
import { addToLog, openLog } from './log.ts';

export interface Receipt {
  /** What Undo is given. */
  transferId: string;
  quest: QuestNews;
}

function describeTransfer({ game, now, trainer }: Turn, leaving: readonly Pokemon[]): Transfer {
  const strongest = leaving.reduce((best, one) => (strongestFirst(one, best) < 0 ? one : best));
  const teamPlace = trainer.team.indexOf(strongest.id);
  return {
    id: game.newId(),
    at: now,
    count: leaving.length,
    sentBefore: trainer.transferred,
    strongest,
    teamPlace: teamPlace < 0 ? null : teamPlace,
    questDay: null,
  };
}

/** Sends one or more Pokémon to the Professor, pays for each, and keeps them for Undo. */
export async function sendAway(turn: Turn, leaving: readonly Pokemon[]): Promise<Receipt> {
  const { trainer } = turn;
  const log = await openLog(turn);
  const transfer = describeTransfer(turn, leaving);
  await removeFromBox(turn, leaving);
  trainer.transferred += leaving.length;
  for (const holding of holdingsOf(turn, leaving)) await addCandy(turn, holding, holding.count * TRANSFER_CANDY);
  const quest = giveQuestCredit(log, trainer.quests, transfer, dayOf(turn.now));
  addToLog(turn, log, transfer, leaving);
  return { transferId: transfer.id, quest };
}
