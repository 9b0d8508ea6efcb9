import type { Payment } from '../../../engine/coins/wallet.ts';
import { coinsOf, earnCoins } from '../../../game/coins/coins.ts';
import { mayPlay } from '../../../game/policy/gate.ts';
import type { Turn } from '../../../game/turn.ts';
import { unlessUnreadable } from '../../../game/unreadable.ts';
import { traces } from '../records.ts';
import type { Ending, Expedition } from '../rules/expedition.ts';
import { coinsFor, shareFor } from '../rules/reward.ts';

async function payRider(leader: Turn, id: string, name: string, share: number): Promise<Payment | undefined> {
  // A seat outlives an account that was deleted while the party could not be read. Paying it would bring the account back.
  const rides = await leader.tx.get(traces, id);
  if (!rides?.leaders.includes(leader.trainer.id)) return undefined;
  const rider = await leader.involve({ id, name });
  // An unreadable wallet must be found before the share is counted against the rider's day.
  await coinsOf(rider);
  return earnCoins(rider, 'trail', share);
}

/** Pays the leader and the riders, each under their own taper. A rider who may not play, or whose save cannot be read, is passed over. */
export async function payParty(turn: Turn, expedition: Expedition, ending: Ending): Promise<void> {
  const { rules } = turn.game.content;
  ending.coins = await earnCoins(turn, 'trail', coinsFor(rules, expedition));
  for (const [member, { riderId, name }] of expedition.vehicle.party.entries()) {
    const share = shareFor(rules, expedition, member);
    if (!riderId || share === 0 || !mayPlay(turn, riderId)) continue;
    const payment = await unlessUnreadable(turn.game, payRider(turn, riderId, name ?? '', share));
    if (payment) ending.shares.push({ member, ...payment });
  }
}
