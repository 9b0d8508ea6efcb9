import { z } from 'zod';
import { type Pokemon, pokemonSchema } from '../../engine/pokemon.ts';
import { NICKNAME } from '../../engine/text-fields.ts';
import { type TransferLog, transferLogSchema } from '../../engine/transfer/log.ts';
import type { RecordKind } from '../record-kind.ts';

/** By trainer id. */
export const transferLogs: RecordKind<TransferLog> = {
  name: 'transfers',
  owner: 'trainer',
  playerText: [NICKNAME],
  whenDeleted: 'erase',
  whenUnreadable: 'fail',
  whenRestored: 'keep',
  schema: transferLogSchema,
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
  schema: z.array(pokemonSchema),
};
