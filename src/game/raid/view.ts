import { typeChart } from '../../content/bundled.ts';
import { type Intent, intentOf, TIERS } from '../../engine/raid/boss.ts';
import { weaknessesOf } from '../../engine/raid/damage.ts';
import { type Raid, type RaidState, stateOf } from '../../engine/raid/raid.ts';

/** What the whole channel sees of a raid. */
export interface RaidView {
  raid: Raid;
  state: RaidState;
  intent: Intent;
  weaknesses: string[];
  /** What a win pays each member, before their own day's taper. */
  coins: number;
}

export function viewRaid(raid: Raid, now: number): RaidView {
  return {
    raid,
    state: stateOf(raid, now),
    intent: intentOf(raid, raid.round),
    weaknesses: weaknessesOf(typeChart, raid.boss),
    coins: TIERS[raid.stars].coins * (raid.coinFactor ?? 1),
  };
}
