import { z } from 'zod';
import { hostOf } from '../support/host.ts';

/** Stores a record of this kind that no schema takes, whichever database the table has. */
function ruin(table, name, id) {
  const anything = { name, whenUnreadable: 'fail', schema: z.string() };
  return table.game.store.transact(async (tx) => tx.set(anything, id, 'garbage'));
}

async function withRuined(table, name, command, { manager = true } = {}) {
  const player = table.player({ name: 'Ash', manager });
  await table.give(player, { number: 25 });
  await player.command('profile');
  await ruin(table, name, table.discord.guildId);
  return { player, message: (await player.command(command)).message };
}

export const scenes = {
  async 'the bans, mended'(table) {
    const player = hostOf(table);
    await player.command('host ban', { trainer: table.player(), reason: 'Rude' });
    await ruin(table, 'bans', 'all');
    const offer = (await player.command('host log')).message;
    return { player, message: (await player.press(offer, 'Mend')).message };
  },
  "a server's moderation": (table) => withRuined(table, 'moderation', 'mod log'),
  "a server's settings": (table) => withRuined(table, 'settings', 'settings'),
  'a player where the game channels are lost': (table) => withRuined(table, 'settings', 'search', { manager: false }),
};

export const options = Object.fromEntries(Object.keys(scenes).map((name) => [name, { expectErrors: true }]));
