import { play } from '../../src/game/play.ts';
import { visitBy } from '../support/world.ts';

export const scenes = {
  async 'a trainer with a large box, in many servers'(table) {
    const player = table.player({ name: 'Ash' });
    await table.give(player, ...Array(600).fill({ number: 16 }));
    for (const serverId of ['1', '2', '3', '4', '5']) {
      await play({ ...visitBy(table.game, player), serverId }, async ({ trainer }) => trainer.bestStreak++);
    }
    const { message } = await player.command('account export');
    return { player, message };
  },
};
