import { z } from 'zod';
import { type Battle, PHASES } from '../../engine/battle/battle.ts';
import { DEALS, type Deal, type Draft } from '../../engine/battle/draft.ts';
import type { Fighter } from '../../engine/battle/fighter.ts';
import type { LeagueProgress } from '../../engine/battle/league.ts';
import type { Payment } from '../../engine/coins/wallet.ts';
import type { Link, List } from '../../engine/linked-list.ts';
import { NICKNAME } from '../../engine/text-fields.ts';
import { nameGymLeader, upgradeBattle, upgradeDraft, upgradeGym } from '../migrations/battle.ts';
import type { RecordKind } from '../record-kind.ts';
import { highestCounts, union } from '../repair.ts';
import { payment } from './coins.ts';
import { count, cp, dice, formRef } from './fields.ts';

export const fighter: z.ZodType<Fighter> = z.strictObject({
  slot: count,
  ...formRef,
  types: z.array(z.string()),
  strong: z.string().nullable(),
  sprite: z.string().nullable(),
  shiny: z.boolean(),
  cp: cp.nullable(),
  health: count,
  fullHealth: count,
  nickname: z.string().optional(),
});
const link: z.ZodType<Link<Fighter>> = z.strictObject({ value: fighter, next: z.lazy(() => link.nullable()) });
export const team: z.ZodType<List<Fighter>> = z.strictObject({ first: link.nullable() });

export const hit = {
  kind: z.literal('hit'),
  slot: count,
  targetSlot: count,
  damage: count,
  effect: z.number(),
};
export const change = { kind: z.enum(['faint', 'enter']), slot: count };

const side = z.enum(['player', 'cpu']);
export const opening = z.strictObject({ player: z.array(fighter), cpu: z.array(fighter) });

export const battle: z.ZodType<Battle> = z.strictObject({
  id: z.string(),
  step: count,
  rounds: count,
  phase: z.enum(PHASES),
  teams: z.strictObject({ player: team, cpu: team }),
  opening,
  attacks: z.array(z.strictObject({ round: count, slot: count })),
  cpuSwaps: count,
  news: z.array(
    z.union([z.strictObject({ ...hit, side, times: count.optional() }), z.strictObject({ ...change, side })]),
  ),
});

/** By trainer id, like the three below. */
export const drafts: RecordKind<Draft> = {
  name: 'draft',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.strictObject({
    id: z.string(),
    step: count,
    picks: z.array(count),
    dice,
    deal: z.enum(DEALS),
    refusedText: z.string().nullable(),
  }),
  migrations: [upgradeDraft],
};

export interface ClassicBattle {
  battle: Battle;
  /** The draft that it came from, whose controls still lead here. Null if the save is too old to say. */
  draftId: string | null;
  deal: Deal;
  /** Set when the solver found, as the teams were dealt, that there is no way to win. */
  unwinnable: boolean;
  hinted: boolean;
  /** What it paid as it ended, if anything. */
  payment: Payment | null;
}

export const classicBattles: RecordKind<ClassicBattle> = {
  name: 'battle',
  owner: 'trainer',
  playerText: [NICKNAME],
  whenDeleted: 'erase',
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.strictObject({
    battle,
    draftId: z.string().nullable(),
    deal: z.enum(DEALS),
    unwinnable: z.boolean(),
    hinted: z.boolean(),
    payment: payment.nullable(),
  }),
  migrations: [upgradeBattle],
};

export interface GymBattle {
  battle: Battle;
  leaderId: string;
  /** Set once this battle has won its badge. */
  earnedBadge: boolean;
  /** Set if that badge's prize had been paid before. */
  paidBefore?: true;
  payment: Payment | null;
}

export const gymBattles: RecordKind<GymBattle> = {
  name: 'gym',
  owner: 'trainer',
  playerText: [NICKNAME],
  whenDeleted: 'erase',
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: z.strictObject({
    battle,
    leaderId: z.string(),
    earnedBadge: z.boolean(),
    paidBefore: z.literal(true).optional(),
    payment: payment.nullable(),
  }),
  migrations: [upgradeGym, nameGymLeader],
};

const hallEntry = z.strictObject({
  id: z.string(),
  region: z.string(),
  at: count,
  team: z.array(fighter),
  postedAt: count,
});

/** By trainer id. */
export const leagueProgress: RecordKind<LeagueProgress> = {
  name: 'league',
  owner: 'trainer',
  playerText: [NICKNAME],
  whenDeleted: 'erase',
  exportedAs: { key: 'leagues' },
  whenUnreadable: 'fail',
  whenRestored: {
    repair: (backup, present) => ({
      badges: highestCounts(backup.badges, present?.badges),
      hall: union(backup.hall, present?.hall, ({ region }) => region).sort((a, b) => a.at - b.at),
    }),
  },
  schema: z.strictObject({ badges: z.record(z.string(), count), hall: z.array(hallEntry) }),
};
