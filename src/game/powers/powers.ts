import type { Power } from '../../engine/powers/powers.ts';
import type { Refusal } from '../../engine/refusal.ts';
import type { Visit } from '../game.ts';

/** Why this user may not use what needs `power`, if they may not. */
export function lacksPower({ game, user, serverId, manager }: Visit, power: Power | undefined): Refusal | undefined {
  if (power === undefined) return undefined;
  if (power === 'manager' && serverId === null) return { refused: 'servers-only' };
  const hasIt = power === 'host' ? game.hostIds.has(user.id) : manager;
  return hasIt ? undefined : { refused: 'needs-power', power };
}
