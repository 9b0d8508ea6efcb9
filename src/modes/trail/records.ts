import { z } from 'zod';
import { textIn } from '../../engine/text-fields.ts';
import type { RecordKind } from '../../store/record-kind.ts';
import { count, dice, formRef, outcome, speciesRef, wild } from '../../store/records/fields.ts';
import { fillIn } from '../../store/repair.ts';
import { withoutDefaultNames, withoutDefaultTombstoneNames } from './migrations.ts';
import {
  CAUSES,
  CROSSINGS,
  type Expedition,
  FATES,
  PACES,
  PHASES,
  PROFESSIONS,
  RATIONS,
  VOTED_KINDS,
} from './rules/expedition.ts';
import { GOODS, SUPPLIES } from './rules/goods.ts';
import { START } from './rules/map.ts';
import { LARGEST_PARTY } from './rules/party.ts';
import { FULL_HEALTH, type Person } from './rules/person.ts';
import { newPoll } from './rules/poll.ts';
import { EFFECTS } from './rules/theme.ts';

const cell = count.max(START);
const member = count.max(LARGEST_PARTY - 1);
const inventory = z.record(z.enum(SUPPLIES), count);
const effect = z.partialRecord(z.enum(EFFECTS), z.int());
const cells = z.string().length(START + 1);

const person = z.strictObject({
  name: z.string().nullable(),
  defaultName: count.nullable(),
  health: count.max(FULL_HEALTH),
  ill: z.boolean(),
  riderId: z.string().nullable(),
  pokemon: z
    .strictObject({ ...formRef, types: z.array(z.string()), sprite: z.string().nullable(), shiny: z.boolean() })
    .nullable(),
});

const vehicle = z.strictObject({
  name: z.string().nullable(),
  party: z.array(person).min(1).max(LARGEST_PARTY),
  cell,
  inventory,
  miles: count,
  days: count,
  state: z.enum(['moving', 'resting']),
});

const halt = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('river'), depth: count }),
  z.strictObject({ kind: z.literal('event'), event: z.string(), member }),
  z.strictObject({ kind: z.literal('wild'), wild }),
]);

const result = { unlucky: z.boolean(), member, helper: member.optional(), effect };
const news = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('travelled'), days: count }),
  z.strictObject({ kind: z.literal('starved') }),
  z.strictObject({ kind: z.enum(['rested', 'hunted', 'joined']), effect }),
  z.strictObject({ kind: z.literal('fell'), member, cause: z.enum(CAUSES).optional() }),
  z.strictObject({ kind: z.literal('treated'), member, effect: effect.optional() }),
  z.strictObject({ kind: z.literal('revived'), member }),
  z.strictObject({ kind: z.literal('event'), event: z.string(), option: count, ...result }),
  z.strictObject({ kind: z.literal('crossed'), by: z.enum(CROSSINGS), ...result }),
  z.strictObject({ kind: z.literal('traded'), goods: z.partialRecord(z.enum(GOODS), z.int()), money: z.int() }),
  z.strictObject({ kind: z.literal('grave'), id: z.string() }),
  z.strictObject({ kind: z.literal('guessed'), wild, outcome }),
]);

const draft = z.discriminatedUnion('form', [
  z.strictObject({ form: z.literal('names'), vehicle: z.string(), leader: z.string(), travellers: z.string() }),
  z.strictObject({ form: z.enum(['buy', 'sell']), good: z.enum(GOODS), quantity: z.string() }),
]);

const poll = z.strictObject({
  openedAt: count,
  votes: z.array(z.strictObject({ member, kind: z.enum(VOTED_KINDS), choice: z.string() })),
  turnout: z.array(count),
});

const payment = { paid: count, full: count };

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
  schema: z.strictObject({
    id: z.string(),
    step: count,
    dice,
    theme: z.string(),
    phase: z.enum(PHASES),
    profession: z.enum(PROFESSIONS),
    pace: z.enum(PACES),
    rations: z.enum(RATIONS),
    cast: count,
    travellerNames: z.array(z.string().nullable()),
    vehicle,
    map: z.strictObject({
      terrain: cells,
      known: cells,
      depots: z.array(z.strictObject({ cell, name: count, inventory })),
    }),
    route: z.array(cell),
    hunted: z.array(cell),
    past: z.array(z.string()),
    halt: halt.nullable(),
    news: z.array(news),
    poll,
    graveyard: z.string().nullable(),
    graves: z.array(z.strictObject({ id: z.string(), progress: count, cell: cell.nullable() })),
    ending: z
      .strictObject({
        fate: z.enum(FATES),
        formerBest: count,
        candy: z.array(z.strictObject({ ...speciesRef, amount: count })),
        coins: z.strictObject(payment).nullable(),
        shares: z.array(z.strictObject({ member, ...payment })),
        epitaph: z.string().nullable(),
      })
      .nullable(),
    draft: draft.nullable(),
  }),
};

export interface Tombstone {
  /** The id of the expedition that was lost. */
  id: string;
  trainerId: string;
  /** Null for a leader who had no name of their own. */
  name: string | null;
  epitaph: string | null;
  progress: number;
}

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
  schema: z.array(
    z.strictObject({
      id: z.string(),
      trainerId: z.string(),
      name: z.string().nullable(),
      epitaph: z.string().nullable(),
      progress: count,
    }),
  ),
};

/** Where a trainer appears outside their own records, so that export and deletion need no scan. */
export interface Traces {
  graveyards: string[];
  /** The leaders whose parties they ride in, oldest first. */
  leaders: string[];
}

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
  schema: z.strictObject({ graveyards: z.array(z.string()), leaders: z.array(z.string()) }),
};
