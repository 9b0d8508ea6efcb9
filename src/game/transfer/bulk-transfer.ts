import type { Filter } from '../../engine/collection/filter.ts';
import type { Pokemon } from '../../engine/pokemon.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { reasonsToSpare, TRANSFER_CANDY } from '../../engine/transfer/protection.ts';
import { readFielded } from '../battle/fielded.ts';
import { readFiltered } from '../collection/browse-box.ts';
import { type Holding, holdingsOf } from '../collection/suggestions.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import type { Turn } from '../turn.ts';
import { type Receipt, sendAway } from './send.ts';
import { namedByTicket, ticketFor } from './ticket.ts';

interface Totals {
  holdings: Holding[];
  count: number;
  payout: number;
}

export interface BulkPreview extends Totals {
  /** It is `changed` when a confirmation was for another list, and so sent nobody. */
  stage: 'preview' | 'changed';
  filter: Filter;
  highestCp: number;
  spared: number;
  /** Confirming hands it back. */
  ticket: string;
  /** The trainer's count so far, which Cancel hands back. */
  transferred: number;
}

export interface BulkResult extends Totals, Receipt {
  stage: 'sent';
}

export type BulkView = BulkPreview | BulkResult;

function totalsOf(turn: Turn, pokemon: readonly Pokemon[]): Totals {
  return { holdings: holdingsOf(turn, pokemon), count: pokemon.length, payout: pokemon.length * TRANSFER_CANDY };
}

/** Without a ticket, shows what would go. With one, sends exactly what that preview showed, or else shows anew. */
export function bulkTransfer(visit: Visit, filter: Filter, ticket?: string): Promise<BulkView | Refusal> {
  return play(visit, async (turn): Promise<BulkView | Refusal> => {
    const matching = await readFiltered(turn, filter);
    const fighters = (await readFielded(turn)).map(({ id }) => id);
    const eligible = matching.filter((pokemon) => reasonsToSpare(pokemon, fighters).length === 0);
    if (eligible.length === 0) return { refused: 'nothing-to-send' };

    const confirmed = ticket === undefined ? undefined : namedByTicket(ticket, eligible);
    if (confirmed) {
      const receipt = await sendAway(turn, confirmed);
      return { stage: 'sent', ...totalsOf(turn, confirmed), ...receipt };
    }
    return {
      stage: ticket === undefined ? 'preview' : 'changed',
      ...totalsOf(turn, eligible),
      filter,
      highestCp: eligible.reduce((highest, { cp }) => Math.max(highest, cp), 0),
      spared: matching.length - eligible.length,
      ticket: ticketFor(eligible),
      transferred: turn.trainer.transferred,
    };
  });
}
