// A manager who uses /mod in the thick of it.
import { pick } from '../../../src/engine/dice.ts';
import { hostOf } from '../../support/host.ts';

const lift = (member) => [
  ['mod unbar', { member }],
  ['mod boards', { member, show: true }],
  ['mod names', { member, show: true }],
  ['mod filter', { remove: 'everyone' }],
];

/** A bar is lifted at once, or little else would be played. */
const dealWith = (member, type) => [
  ['mod bar', { member, reason: '@everyone *' }],
  ['mod unbar', { member }],
  ['mod boards', { member, show: false }],
  ['mod names', { member, show: false }],
  ['mod filter', { add: 'everyone' }],
  ['mod feature', { type }],
  ...lift(member),
];

export function createModerator(dice, table, players) {
  const moderator = table.player({ name: 'Moderator', manager: true });
  let planned = [];
  return {
    act() {
      if (planned.length === 0) planned = dealWith(pick(dice, players), pick(dice, table.game.catalog.types));
      return moderator.command(...planned.shift());
    },
    async liftAll() {
      for (const step of players.flatMap(lift)) await moderator.command(...step);
      // An errand's unban may have met a failure.
      for (const trainer of players) await hostOf(table).command('host unban', { trainer });
    },
  };
}
