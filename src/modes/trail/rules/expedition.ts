import { z } from 'zod';
import { paymentSchema } from '../../../engine/coins/wallet.ts';
import { outcomeSchema, wildSchema } from '../../../engine/encounter.ts';
import { count, dice, speciesRef } from '../../../engine/fields.ts';
import { GOODS } from './goods.ts';
import { cellSchema, isKnown, trailMapSchema } from './map.ts';
import { LARGEST_PARTY } from './party.ts';
import { effectSchema } from './theme.ts';
import { vehicleSchema } from './vehicle.ts';

export const PROFESSIONS = ['banker', 'carpenter', 'farmer'] as const;
export const PACES = ['steady', 'brisk', 'gruelling'] as const;
export const RATIONS = ['filling', 'meagre', 'bare'] as const;
export const CROSSINGS = ['ford', 'float', 'ferry', 'swim'] as const;
export const FATES = ['arrived', 'perished', 'winter', 'gave-up'] as const;
export const CAUSES = ['hunger', 'illness', 'strain', 'cold', 'heat', 'river', 'event'] as const;
export const VOTED_KINDS = ['travel', 'cross', 'answer', 'rest', 'hunt', 'treat'] as const;

export type Profession = (typeof PROFESSIONS)[number];
export type Pace = (typeof PACES)[number];
export type Rations = (typeof RATIONS)[number];
export type Crossing = (typeof CROSSINGS)[number];
export type Fate = (typeof FATES)[number];
/** Why a member died or fainted. */
export type Cause = (typeof CAUSES)[number];
/** A kind of move that riders vote on. */
export type VotedKind = (typeof VOTED_KINDS)[number];

/** A position in the party. */
const member = count.max(LARGEST_PARTY - 1);

/** What must be settled before the party moves on. */
const haltSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('river'), depth: count }),
  z.strictObject({ kind: z.literal('event'), event: z.string(), member }),
  z.strictObject({ kind: z.literal('wild'), wild: wildSchema }),
]);
export type Halt = z.infer<typeof haltSchema>;

/** What came of an option at an event or a river. */
const optionResultSchema = z.strictObject({
  unlucky: z.boolean(),
  member,
  /** The companion whose perk was used. */
  helper: member.optional(),
  effect: effectSchema,
});
export type OptionResult = z.infer<typeof optionResultSchema>;

/**
 * What the last move did. Members appear by position, so that a name is stored in one place only. News from format 1 has
 * no cause, no helper and no effect of medicine.
 */
const newsSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('travelled'), days: count }),
  z.strictObject({ kind: z.literal('starved') }),
  z.strictObject({ kind: z.enum(['rested', 'hunted', 'joined']), effect: effectSchema }),
  z.strictObject({ kind: z.literal('fell'), member, cause: z.enum(CAUSES).optional() }),
  z.strictObject({ kind: z.literal('treated'), member, effect: effectSchema.optional() }),
  z.strictObject({ kind: z.literal('revived'), member }),
  z.strictObject({ kind: z.literal('event'), event: z.string(), option: count, ...optionResultSchema.shape }),
  z.strictObject({ kind: z.literal('crossed'), by: z.enum(CROSSINGS), ...optionResultSchema.shape }),
  z.strictObject({ kind: z.literal('traded'), goods: z.partialRecord(z.enum(GOODS), z.int()), money: z.int() }),
  z.strictObject({ kind: z.literal('grave'), id: z.string() }),
  z.strictObject({ kind: z.literal('guessed'), wild: wildSchema, outcome: outcomeSchema }),
]);
export type News = z.infer<typeof newsSchema>;

/** Another party's tombstone. Its words stay in the graveyard, where their author can delete them. */
const graveSchema = z.strictObject({
  id: z.string(),
  progress: count,
  /** Where this party came upon it. */
  cell: cellSchema.nullable(),
});

const voteSchema = z.strictObject({
  member,
  kind: z.enum(VOTED_KINDS),
  /** Empty for a move that has none. */
  choice: z.string(),
});
export type Vote = z.infer<typeof voteSchema>;

const pollSchema = z.strictObject({
  /** The step at which the party came to the present question. A vote drawn before it was about another. */
  openedAt: count,
  /** At most one for each rider. */
  votes: z.array(voteSchema),
  /** By position in the party: how many of the leader's decisions each has voted on. */
  turnout: z.array(count),
});
export type Poll = z.infer<typeof pollSchema>;

const endingSchema = z.strictObject({
  fate: z.enum(FATES),
  /** The personal best before this expedition. */
  formerBest: count,
  candy: z.array(z.strictObject({ ...speciesRef, amount: count })),
  /** What the leader was paid. Null for an expedition that ended before the trail paid coins. */
  coins: paymentSchema.nullable(),
  /** What each rider was paid, by position in the party. */
  shares: z.array(z.strictObject({ member, ...paymentSchema.shape })),
  epitaph: z.string().nullable(),
});
export type Ending = z.infer<typeof endingSchema>;

/** What was typed into a form that was refused. The form opens with it until the next move. */
export const draftSchema = z.discriminatedUnion('form', [
  z.strictObject({ form: z.literal('names'), vehicle: z.string(), leader: z.string(), travellers: z.string() }),
  z.strictObject({ form: z.enum(['buy', 'sell']), good: z.enum(GOODS), quantity: z.string() }),
]);
export type Draft = z.infer<typeof draftSchema>;

export const expeditionSchema = z.strictObject({
  id: z.string(),
  step: count,
  dice,
  theme: z.string(),
  phase: z.enum(['muster', 'outfit', 'trail', 'ended']),
  profession: z.enum(PROFESSIONS),
  pace: z.enum(PACES),
  rations: z.enum(RATIONS),
  /** Where the travellers' default names begin in the theme's list. */
  cast: count,
  /** The names that the player gave the travellers, in order. Null leaves one their default name. */
  travellerNames: z.array(z.string().nullable()),
  vehicle: vehicleSchema,
  map: trailMapSchema,
  /** Every cell visited, in order. */
  route: z.array(cellSchema),
  /** The cell of each hunt: game grows scarce. */
  hunted: z.array(cellSchema),
  /** The events so far, which are not repeated while others remain. */
  past: z.array(z.string()),
  halt: haltSchema.nullable(),
  news: z.array(newsSchema),
  poll: pollSchema,
  /** Whose tombstones this party passes, and where its own would stand. Set at departure. */
  graveyard: z.string().nullable(),
  graves: z.array(graveSchema),
  ending: endingSchema.nullable(),
  draft: draftSchema.nullable(),
});
export type Expedition = z.infer<typeof expeditionSchema>;

/** What a player may know. Screens, exports and simulated players get nothing more. */
export type Sight = Omit<Expedition, 'dice'>;

export function sightOf(expedition: Expedition): Sight {
  const { dice: _, ...open } = expedition;
  const { map, graves } = open;
  return {
    ...open,
    map: { terrain: map.known, known: map.known, depots: map.depots.filter(({ cell }) => isKnown(map, cell)) },
    graves: graves.filter(({ cell }) => cell !== null),
  };
}

export const isMustering = ({ phase }: Sight): boolean => phase === 'muster' || phase === 'outfit';
