import { createHash } from 'node:crypto';
import type { Filter } from '../../engine/collection/filter.ts';
import type { Pokemon } from '../../engine/collection/pokemon.ts';
import type { Refusal } from '../../engine/refusal.ts';
import { protectionsOf, TRANSFER_CANDY } from '../../engine/transfer/protection.ts';
import { readFiltered } from '../collection/browse-box.ts';
import { type Holding, holdingsOf } from '../collection/suggestions.ts';
import type { Visit } from '../game.ts';
import { play } from '../play.ts';
import { sendAway } from './transfer.ts';

export interface BulkView {
  stage: 'preview' | 'changed' | 'sent';
  filter: Filter;
  holdings: Holding[];
  count: number;
  payout: number;
  highestCp: number;
  spared: number;
  /** Names exactly these Pokémon. Confirming hands it back. */
  ticket: string;
  transferred: number;
}

/** The newest arrival's time, which keeps later catches out, and a digest of everything that the preview counted. */
function ticketFor(leaving: readonly Pokemon[]): string {
  const newest = leaving.reduce((latest, { at }) => Math.max(latest, at), 0);
  const digest = createHash('sha256')
    .update(leaving.map(({ id, number, cp }) => `${id}.${number}.${cp}`).join())
    .digest('base64url');
  return `${newest.toString(36)}.${digest.slice(0, 8)}`;
}

/** Without a ticket, shows what would go. With one, sends exactly what that preview showed, or else shows anew. */
export function bulkTransfer(visit: Visit, filter: Filter, ticket?: string): Promise<BulkView | Refusal> {
  return play(visit, async (turn): Promise<BulkView | Refusal> => {
    const matching = await readFiltered(turn, filter);
    const eligible = matching.filter((pokemon) => protectionsOf(pokemon, turn.trainer.team).length === 0);
    if (eligible.length === 0) return { refused: 'nothing-to-send' };
    const newest = Number.parseInt(ticket ?? '', 36);
    const shown = eligible.filter(({ at }) => at <= newest);
    const confirmed = ticket === ticketFor(shown);
    const leaving = confirmed ? shown : eligible;
    if (confirmed) await sendAway(turn, leaving);
    return {
      stage: confirmed ? 'sent' : ticket ? 'changed' : 'preview',
      filter,
      holdings: holdingsOf(turn, leaving).sort((a, b) => b.count - a.count),
      count: leaving.length,
      payout: leaving.length * TRANSFER_CANDY,
      highestCp: leaving.reduce((highest, { cp }) => Math.max(highest, cp), 0),
      spared: matching.length - eligible.length,
      ticket: ticketFor(leaving),
      transferred: turn.trainer.transferred,
    };
  });
}
