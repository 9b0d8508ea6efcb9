// Sets up a table's server without going through /settings.
import { expect, onTestFinished, vi } from 'vitest';
import { helpCommand } from '../../commands/help.ts';
import { manageSettings } from '../../src/game/server/settings.ts';
import { visitBy } from '../support/world.ts';

export function configure(table, change) {
  const visit = visitBy(table.game, table.player());
  return manageSettings({ ...visit, serverId: table.discord.guildId, manager: true, botIsMember: true }, change);
}

/** Turns spawns on in a channel, has people talk there, and gives the spawn's message. */
export async function chatUntilSpawn(table, channelId = table.discord.channels.general) {
  await configure(table, { spawnChannels: [channelId], spawnRate: 'often' });
  for (let said = 0; said < 5; said++) table.player({ place: channelId }).say();
  const spawn = () => table.discord.messagesIn(channelId).find(({ author, origin }) => author.bot && !origin);
  await expect.poll(spawn).toBeDefined();
  return spawn();
}

/** Gives a function that sends a command, and resolves to the visit that its handler was given. */
export function watchVisits(table) {
  const run = vi.spyOn(helpCommand, 'run');
  onTestFinished(() => run.mockRestore());
  return async () => {
    await table.player().command('help');
    return run.mock.lastCall[0];
  };
}
