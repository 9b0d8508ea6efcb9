import { SPAWN_LIFE } from '../../src/engine/server/server.ts';
import { startTracking } from '../../src/game/catching/tracking.ts';
import { updatePings } from '../../src/game/server/pings.ts';
import { hostOf } from '../support/host.ts';
import { chatUntilSpawn, turnOnSpawns } from '../support/spawns.ts';
import { visitBy } from '../support/world.ts';

const withPings = (speciesIn) => async (table) => {
  const player = table.player();
  await turnOnSpawns(table, player);
  const { message } = await player.command('track', { species: await speciesIn(table, player) });
  return { player, message: (await player.press(message, /^Ping me/)).message };
};

export const scenes = {
  'a hunt with pings on': withPings(async (table, player) => {
    await table.give(player, { number: 1 });
    return '1';
  }),
  'pings withheld': withPings(async () => '2'),
  'a spawn that pings ten': async (table) => {
    const player = table.player();
    await turnOnSpawns(table, player);
    const [{ name }] = table.game.catalog.all;
    await hostOf(table).command('host event', { featured: name });
    for (let trackers = 0; trackers < 10; trackers++) {
      const visit = { ...visitBy(table.game, table.player()), serverId: table.discord.guildId, botIsMember: true };
      await startTracking(visit, name);
      await updatePings(visit, true);
    }
    for (;;) {
      const message = await chatUntilSpawn(table);
      if (message.pinged.length > 0) return { player, message };
      table.world.pass(SPAWN_LIFE);
    }
  },
};
