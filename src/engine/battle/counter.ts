import { toArray } from '../linked-list.ts';
import { type Battle, front } from './battle.ts';
import { hasAdvantage } from './classic-rules.ts';
import type { Fighter } from './fighter.ts';

/** In a classic battle, a fighter on the bench who beats the CPU's type, when the one in front does not. */
export function waitingCounter(battle: Battle): Fighter | undefined {
  if (battle.phase !== 'fighting') return undefined;
  const foe = front(battle, 'cpu');
  const counter = toArray(battle.teams.player).find((own) => hasAdvantage(own, foe));
  return counter === front(battle, 'player') ? undefined : counter;
}
