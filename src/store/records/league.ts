import { z } from 'zod';
import type { LeagueProgress } from '../../engine/battle/league.ts';
import type { RecordKind } from '../record-kind.ts';
import { fighter } from './battle.ts';
import { count } from './fields.ts';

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
  ofTrainer: true,
  schema: z.strictObject({ badges: z.record(z.string(), count), hall: z.array(hallEntry) }),
};
