import type { Place } from '../../../game/game.ts';
import { mayPlay } from '../../../game/policy/gate.ts';
import { type Intent, intentOf } from '../rules/boss.ts';
import { weaknessesOf } from '../rules/damage.ts';
import { type Raid, type RaidState, stateOf } from '../rules/raid.ts';

/** What the whole channel sees of a raid. */
export interface RaidView {
  raid: Raid;
  state: RaidState;
  intent: Intent;
  weaknesses: string[];
  /** What a win pays each member, before their own day's taper. */
  coins: number;
}

/** The moves of those who may not play are left out. What they did to the boss stays done. */
export function viewRaid(place: Place, raid: Raid, now: number): RaidView {
  const { types, rules } = place.game.content;
  return {
    raid: { ...raid, deeds: raid.deeds.filter(({ trainer }) => mayPlay(place, trainer.id)) },
    state: stateOf(raid, now),
    intent: intentOf(raid, raid.round),
    weaknesses: weaknessesOf(types.chart, raid.boss),
    coins: rules.raid.coins[raid.stars] * (raid.coinFactor ?? 1),
  };
}
