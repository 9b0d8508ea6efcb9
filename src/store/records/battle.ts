import { z } from 'zod';
import { battleSchema } from '../../engine/battle/battle.ts';
import { DEALS, type Draft, draftSchema } from '../../engine/battle/draft.ts';
import { type LeagueProgress, leagueProgressSchema } from '../../engine/battle/league.ts';
import { paymentSchema } from '../../engine/coins/wallet.ts';
import { NICKNAME } from '../../engine/text-fields.ts';
import { nameGymLeader, upgradeBattle, upgradeDraft, upgradeGym } from '../migrations/battle.ts';
import type { RecordKind } from '../record-kind.ts';
import { highestCounts, union } from '../repair.ts';

/** By trainer id, like the three below. */
export const drafts: RecordKind<Draft> = {
  name: 'draft',
  owner: 'trainer',
  playerText: [],
  whenDeleted: 'erase',
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: draftSchema,
  migrations: [upgradeDraft],
};

const classicBattleSchema = z.strictObject({
  battle: battleSchema,
  /** The draft that it came from, whose controls still lead here. Null if the save is too old to say. */
  draftId: z.string().nullable(),
  deal: z.enum(DEALS),
  /** Set when the solver found, as the teams were dealt, that there is no way to win. */
  unwinnable: z.boolean(),
  hinted: z.boolean(),
  /** What it paid as it ended, if anything. */
  payment: paymentSchema.nullable(),
});
export type ClassicBattle = z.infer<typeof classicBattleSchema>;

export const classicBattles: RecordKind<ClassicBattle> = {
  name: 'battle',
  owner: 'trainer',
  playerText: [NICKNAME],
  whenDeleted: 'erase',
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: classicBattleSchema,
  migrations: [upgradeBattle],
};

const gymBattleSchema = z.strictObject({
  battle: battleSchema,
  leaderId: z.string(),
  /** Set once this battle has won its badge. */
  earnedBadge: z.boolean(),
  /** Set if that badge's prize had been paid before. */
  paidBefore: z.literal(true).optional(),
  payment: paymentSchema.nullable(),
});
export type GymBattle = z.infer<typeof gymBattleSchema>;

export const gymBattles: RecordKind<GymBattle> = {
  name: 'gym',
  owner: 'trainer',
  playerText: [NICKNAME],
  whenDeleted: 'erase',
  whenUnreadable: 'missing',
  whenRestored: 'keep',
  schema: gymBattleSchema,
  migrations: [upgradeGym, nameGymLeader],
};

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
  schema: leagueProgressSchema,
};
