import { z } from 'zod';
import { count } from '../../engine/fields.ts';
import { textIn } from '../../engine/text-fields.ts';
import type { RecordKind } from '../../store/record-kind.ts';
import { fillIn } from '../../store/repair.ts';
import { withoutDefaultNames, withoutDefaultTombstoneNames } from './migrations.ts';
import { type Expedition, expeditionSchema } from './rules/expedition.ts';
import type { Person } from './rules/person.ts';
import { newPoll } from './rules/poll.ts';

/** An expedition that is under way will pay at its end. One that is over has paid no coins. */
function withVotesAndCoins(older: unknown): unknown {
  const expedition = z.looseObject({ ending: z.looseObject({}).nullable() }).parse(older);
  const ending = expedition.ending && { ...expedition.ending, coins: null, shares: [] };
  return { ...expedition, poll: newPoll(), ending };
}

/** A view of an expedition, whose names were all given by its leader. */
export interface Led {
  leaderId: string;
  sight: object;
}

/** By the leader's trainer id: their latest, finished or not. */
export const expeditions: RecordKind<Expedition> = {
  name: 'trail',
  owner: 'trainer',
  playerText: [
    // A gym battle has a `leaderId` too, which is no trainer's.
    textIn<Led>({ knownBy: 'sight', author: ({ leaderId }) => leaderId }),
    textIn<Expedition>({ knownBy: 'travellerNames', none: { travellerNames: null } }),
    textIn<Expedition['vehicle']>({ knownBy: 'party', none: { name: null } }),
    // A rider goes by their Discord name, which nobody typed here.
    textIn<Person>({ knownBy: 'riderId', unless: ({ riderId }) => riderId !== null, none: { name: null } }),
    textIn<NonNullable<Expedition['ending']>>({ knownBy: 'epitaph', none: { epitaph: null } }),
    textIn<Extract<Expedition['draft'], { form: 'names' }>>({
      knownBy: 'travellers',
      none: { vehicle: '', leader: '', travellers: '' },
    }),
  ],
  whenDeleted: 'by-area',
  holdsSpecies: true,
  whenUnreadable: 'fail',
  whenRestored: 'keep',
  migrations: [withoutDefaultNames, withVotesAndCoins],
  schema: expeditionSchema,
};

const tombstoneSchema = z.strictObject({
  /** The id of the expedition that was lost. */
  id: z.string(),
  trainerId: z.string(),
  /** Null for a leader who had no name of their own. */
  name: z.string().nullable(),
  epitaph: z.string().nullable(),
  progress: count,
});
export type Tombstone = z.infer<typeof tombstoneSchema>;

/** By server id, or by trainer id for play outside servers. Oldest first. */
export const graveyards: RecordKind<Tombstone[]> = {
  name: 'graveyard',
  owner: 'server',
  playerText: [
    textIn<Tombstone>({
      knownBy: 'epitaph',
      none: { name: null, epitaph: null },
      author: ({ trainerId }) => trainerId,
    }),
  ],
  whenDeleted: {
    without(stones, trainerId) {
      const others = stones.filter((stone) => stone.trainerId !== trainerId);
      return others.length > 0 ? others : undefined;
    },
  },
  whenUnreadable: 'skip',
  whenRestored: 'keep',
  migrations: [withoutDefaultTombstoneNames],
  schema: z.array(tombstoneSchema),
};

/** Where a trainer appears outside their own records, so that export and deletion need no scan. */
const tracesSchema = z.strictObject({
  graveyards: z.array(z.string()),
  /** The leaders whose parties they ride in, oldest first. */
  leaders: z.array(z.string()),
});
export type Traces = z.infer<typeof tracesSchema>;

/** By trainer id. */
export const traces: RecordKind<Traces> = {
  name: 'trail-traces',
  owner: 'trainer',
  playerText: [],
  whenDeleted: {
    without: (theirs, trainerId) => ({ ...theirs, leaders: theirs.leaders.filter((id) => id !== trainerId) }),
  },
  whenUnreadable: 'skip',
  whenRestored: { repair: fillIn },
  schema: tracesSchema,
};
