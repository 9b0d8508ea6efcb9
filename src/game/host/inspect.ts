import type { Guest } from '../../engine/meeting.ts';
import type { Ban } from '../../engine/policy/bans.ts';
import { type Evidence, evidenceOf } from '../../engine/rhythm/rhythm.ts';
import type { Trainer } from '../../engine/trainer.ts';
import { rhythms } from '../../store/records/rhythm.ts';
import { trainers } from '../../store/records/trainer.ts';
import { coinsOf } from '../coins/coins.ts';
import { lookDespiteDamage } from '../damage/look.ts';
import type { Visit } from '../game.ts';
import { banOn } from '../policy/host-rules.ts';
import type { Turn } from '../turn.ts';
import { unlessUnreadable } from '../unreadable.ts';

export interface Inspection<Dealings = unknown> {
  trainer: Trainer;
  coins: number;
  ban: Ban | undefined;
  evidence: Evidence | undefined;
  dealings: Dealings;
  hasDamage: boolean;
}

/** It changes nothing, and works on a damaged save. */
export function inspectTrainer<Dealings>(
  visit: Visit,
  { id, name }: Guest,
  readDealings: (turn: Turn) => Promise<Dealings>,
): Promise<Inspection<Dealings>> {
  return lookDespiteDamage({ ...visit, user: { id, name } }, async (turn) => {
    const rhythm = await turn.tx.get(rhythms, id);
    return {
      trainer: turn.trainer,
      coins: await coinsOf(turn),
      ban: banOn(turn.game, id),
      evidence: rhythm && evidenceOf(rhythm),
      dealings: await readDealings(turn),
      hasDamage: turn.tx.unreadable.size > 0,
    };
  });
}

/** For a control, which carries only an id. The id stands in for the name of somebody who has no readable save. */
export async function guestWithId({ game }: Visit, id: string): Promise<Guest> {
  const trainer = await unlessUnreadable(game, game.store.peek(trainers, id));
  return { id, name: trainer?.name ?? id };
}
