import { z } from 'zod';
import type { Pokemon } from '../../engine/pokemon.ts';
import { NICKNAME } from '../../engine/text-fields.ts';
import type { TransferLog } from '../../engine/transfer/log.ts';
import type { RecordKind } from '../record-kind.ts';
import { count, pokemon } from './fields.ts';

const summary = { id: z.string(), count, sentBefore: count };

/** By trainer id. */
export const transferLogs: RecordKind<TransferLog> = {
  name: 'transfers',
  owner: 'trainer',
  playerText: [NICKNAME],
  whenDeleted: 'erase',
  whenUnreadable: 'fail',
  whenRestored: 'keep',
  schema: z.strictObject({
    open: z.array(
      z.strictObject({
        ...summary,
        at: count,
        strongest: pokemon,
        teamPlace: count.nullable(),
        questDay: count.nullable(),
      }),
    ),
    undone: z.array(z.strictObject(summary)),
    questDebt: count,
  }),
};

/** By `trainer:transfer:page`. The Pokémon that Undo can still bring back. */
export const sentPages: RecordKind<Pokemon[]> = {
  name: 'sent',
  owner: 'trainer',
  playerText: [NICKNAME],
  whenDeleted: 'erase',
  holdsSpecies: true,
  whenUnreadable: 'fail',
  whenRestored: 'keep',
  schema: z.array(pokemon),
};
