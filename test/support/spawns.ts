import { vi } from 'vitest';
import { guesses } from './moves.ts';

/** Makes the player's channel a spawn channel. Gives the second page of the settings. */
export async function turnOnSpawns(table, { channelId }) {
  const manager = table.player({ manager: true });
  const { message } = await manager.command('settings');
  await manager.choose(message, [channelId], /Spawn channels/);
  return { manager, more: (await manager.press(message, 'More settings')).message };
}

/** Has `speakers` new people say something each, and gives the spawn that follows. */
export function chatUntilSpawn(table, speakers = 15) {
  const earlier = new Set(table.discord.messages().map(({ id }) => id));
  for (let speaker = 0; speaker < speakers; speaker++) table.player().say();
  const posted = () => table.discord.messages().find((one) => !earlier.has(one.id) && guesses(one).length > 0);
  return vi.waitUntil(posted, { timeout: 30_000, interval: 5 });
}
