// A manager who uses /mod in the thick of the chaos simulation, and an auditor of what that leaves behind.
import { pick } from '../../src/engine/dice.ts';
import { marksOf } from '../../src/game/mod/moderation.ts';

export function createModerator(dice, table, players, { records, violations }) {
  const manager = table.player({ name: 'Moderator', manager: true });
  const serverId = table.discord.guilds[0].id;
  const lift = (member) => [
    ['mod unbar', { member }],
    ['mod boards', { member, show: true }],
    ['mod names', { member, show: true }],
    ['mod filter', { remove: 'everyone' }],
  ];
  const impose = (member) => [
    ['mod bar', { member, reason: '@everyone *' }],
    ['mod boards', { member, show: false }],
    ['mod names', { member, show: false }],
    ['mod filter', { add: 'everyone' }],
    ['mod feature', { type: pick(dice, table.game.catalog.types) }],
  ];
  let planned = [];

  /** Each mark is as the latest action about it says, and whoever is off the boards has no line. */
  function audit() {
    const moderation = records.get(`moderation:${serverId}`);
    if (!moderation) return;
    const log = records.get(`actions:${serverId}`) ?? [];
    const pages = [...records].filter(([key]) => key.startsWith(`standings:${serverId}:`));
    for (const { id } of players) {
      const marks = marksOf(moderation, serverId, id);
      const hasLine = pages.some(([, lines]) => lines.some((line) => line.id === id));
      if (marks.includes('unranked') && hasLine) violations.push('a member who is off the boards has a line');
      for (const mark of ['barred', 'unranked', 'hidden']) {
        const latest = log.find(({ to, deed }) => to?.id === id && deed.mark === mark);
        const agrees = !latest || (latest.deed.kind === 'marked') === marks.includes(mark);
        if (!agrees) violations.push(`the log and the ${mark} list differ`);
      }
    }
  }

  /** One member at a time. A bar is lifted at once, or little else would be played. */
  function plan(member) {
    const [bar, ...milder] = impose(member);
    return [bar, lift(member)[0], ...milder, ...lift(member)];
  }

  return {
    act() {
      audit();
      if (planned.length === 0) planned = plan(pick(dice, players));
      return manager.command(...planned.shift());
    },
    async finish() {
      audit();
      for (const step of players.flatMap(lift)) await manager.command(...step);
    },
  };
}
